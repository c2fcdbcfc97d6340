-- Forwards each endoscopy study to lewis-node once it has stopped growing.
-- The node's results make the study grow, so it is forwarded again; the node knows it, and scores it once.

function OnStableStudy(studyId, tags, metadata)
  for _, series in ipairs(ParseJson(RestApiGet('/studies/' .. studyId .. '/series'))) do
    -- If other endoscopes send ES too, also test the station name or the series description here.
    if series['MainDicomTags']['Modality'] == 'ES' then
      RestApiPost('/modalities/lewis/store', DumpJson({ Resources = { studyId }, Asynchronous = true }, false))
      return
    end
  end
end
