-- Forwards each endoscopy study to lewis-node once it has stopped growing, and tries again until all of it arrived.
--
-- Copy this file and lewis.json, which has the node's address, into /etc/orthanc. In orthanc.json, name it last:
--   "LuaScripts" : [ "/etc/orthanc/route-to-lewis.lua" ],
--
-- The node's results make the study grow, so it is forwarded again; the node knows it, and scores it once.

local MODALITY = 'lewis'
local MARK = '4231' -- The metadata of a study that is still to be sent, which outlasts a restart of Orthanc.
local LONGEST_WAIT_S = 6 * 3600
local LARGE_SERIES = 1000 -- Its first instance's class stands for all.
local CLASSES = {
  ['1.2.840.10008.5.1.4.1.1.77.1.1.1'] = true, -- Video Endoscopic
  ['1.2.840.10008.5.1.4.1.1.77.1.4.1'] = true, -- Video Photographic
  ['1.2.840.10008.5.1.4.1.1.7.4'] = true, -- Multi-frame True Color Secondary Capture
  ['1.2.840.10008.5.1.4.1.1.77.1.1'] = true, -- VL Endoscopic
  ['1.2.840.10008.5.1.4.1.1.77.1.4'] = true, -- VL Photographic
  ['1.2.840.10008.5.1.4.1.1.7'] = true, -- Secondary Capture
}

-- If other endoscopes send ES too, also test the station name or the series description here.
local function isCapsule(seriesTags)
  return seriesTags['Modality'] == 'ES'
end

local waiting = {} -- By study: its running job if any, its failures, and when to try again.
local lastMarked = nil

-- Gives nil if the request fails, as it does for a study that was deleted meanwhile.
local function get(path)
  local answer = RestApiGet(path)
  return answer and ParseJson(answer)
end

local function post(path, body)
  local answer = RestApiPost(path, DumpJson(body, false))
  return answer and ParseJson(answer)
end

local function mark(studyId)
  RestApiPut('/studies/' .. studyId .. '/metadata/' .. MARK, 'waiting for lewis-node')
end

local function finish(studyId)
  waiting[studyId] = nil
  lastMarked = nil
  if (get('/studies/' .. studyId) or {})['IsStable'] then
    RestApiDelete('/studies/' .. studyId .. '/metadata/' .. MARK)
  end
end

local function recordingsIn(studyId)
  local resources = {}
  for _, series in ipairs(get('/studies/' .. studyId .. '/series') or {}) do
    local instances = series['Instances']
    local isLarge = #instances > LARGE_SERIES
    for _, instanceId in ipairs(isLarge and { instances[1] } or instances) do
      if CLASSES[RestApiGet('/instances/' .. instanceId .. '/metadata/SopClassUid')] then
        table.insert(resources, isLarge and series['ID'] or instanceId)
      end
    end
  end
  return resources
end

local function nodeAnswers()
  return RestApiPost('/modalities/' .. MODALITY .. '/echo', '{"Timeout": 3}') ~= nil
end

local function submit(resources, isPermissive)
  local job = { Resources = resources, Permissive = isPermissive, Asynchronous = true }
  return (post('/modalities/' .. MODALITY .. '/store', job) or {})['ID']
end

local function sendWaiting()
  local due = {}
  for studyId, study in pairs(waiting) do
    if not study.job and study.dueAt <= os.time() then
      due[studyId] = study
    end
  end
  if next(due) and nodeAnswers() then
    for studyId, study in pairs(due) do
      local resources = recordingsIn(studyId)
      if #resources == 0 then
        finish(studyId)
      else
        study.job = submit(resources, false)
      end
    end
  end
end

local function studyOf(jobId)
  for studyId, study in pairs(waiting) do
    if study.job == jobId then
      return studyId, study
    end
  end
end

local function jobSucceeded(jobId)
  local studyId = studyOf(jobId)
  if studyId then
    finish(studyId)
  end
end

local function jobFailed(jobId)
  local studyId, study = studyOf(jobId)
  if studyId then
    study.job = nil
    study.dueAt = os.time() + math.min(60 * (2 ^ study.failures - 1), LONGEST_WAIT_S)
    study.failures = study.failures + 1
    -- The job stopped at the first refusal. A permissive one sends the rest, but always reports success.
    if nodeAnswers() then
      submit(recordingsIn(studyId), true)
    end
    print('Study ' .. studyId .. ' did not reach lewis-node whole, and will be sent again.')
  end
end

-- Adds a callback, and keeps the one that an earlier script defined.
local function on(name, callback)
  local earlier = _G[name]
  _G[name] = function(first, ...)
    local succeeded, problem = pcall(callback, first, ...)
    if not succeeded then
      print('route-to-lewis.lua failed in ' .. name .. ': ' .. tostring(problem))
    end
    if earlier then
      return earlier(first, ...)
    end
    return name == 'IncomingFindRequestFilter' and first or nil
  end
end

on('Initialize', function()
  local address = GetOrthancConfiguration()['LewisNode']
  if address then
    local modality = { AET = address['AET'], Host = address['Host'], Port = string.format('%d', address['Port']) }
    RestApiPut('/modalities/' .. MODALITY, DumpJson(modality, true))
  end
  for _, studyId in ipairs(post('/tools/find', { Level = 'Study', Query = { ModalitiesInStudy = 'ES' } })) do
    if get('/studies/' .. studyId .. '/metadata?expand')[MARK] then
      waiting[studyId] = { failures = 0, dueAt = 0 }
    end
  end
  sendWaiting()
end)

on('OnStoredInstance', function(instanceId, tags)
  local study = tostring(tags['PatientID']) .. '|' .. tags['StudyInstanceUID']
  if isCapsule(tags) and study ~= lastMarked then
    mark(get('/instances/' .. instanceId .. '/study')['ID'])
    lastMarked = study
  end
end)

on('OnStableStudy', function(studyId)
  for _, series in ipairs(get('/studies/' .. studyId .. '/series') or {}) do
    if isCapsule(series['MainDicomTags']) then
      mark(studyId)
      waiting[studyId] = { failures = 0, dueAt = 0 }
      return sendWaiting()
    end
  end
end)

on('OnJobSuccess', jobSucceeded)
on('OnJobFailure', jobFailed)

-- Orthanc before 1.11.1 has no timer, and a script that sleeps stops its web server. So the node sends a query when
-- it starts and every five minutes.
on('IncomingFindRequestFilter', function(query)
  if query['0020,000d'] == '2.25.0' then
    sendWaiting()
  end
end)
on('OnHeartBeat', sendWaiting)
