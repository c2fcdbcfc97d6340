// A FHIR server from Medplum's router and validator, in memory. POST /$check runs both npm validators.
import { createServer } from "node:http";
import * as core from "@medplum/core";
import { readJson } from "@medplum/definitions";
import { FhirRouter, MemoryRepository } from "@medplum/fhir-router";
import { Fhir } from "fhir";

for (const name of ["profiles-types", "profiles-resources"]) core.indexStructureDefinitionBundle(readJson(`fhir/r4/${name}.json`));
core.indexSearchParameterBundle(readJson("fhir/r4/search-parameters.json"));
const [router, repository, second] = [new FhirRouter(), new MemoryRepository(), new Fhir()];

// Medplum validates a transaction's resources once their urn:uuid references are resolved.
function resolved(resource) {
  const links = Object.fromEntries((resource.entry ?? []).map((each) => [each.fullUrl, `${each.resource.resourceType}/1`]));
  return JSON.parse(JSON.stringify(resource), (key, value) => (key === "reference" && links[value]) || value);
}

function problems(resource) {
  const found = second.validate(resource, { errorOnUnexpected: true }).messages.filter((each) => each.severity === "error");
  try {
    return [...found, ...core.validateResource(resolved(resource))];
  } catch (error) {
    return [...found, ...(error.outcome?.issue ?? [String(error)])];
  }
}

async function answer(request, body) {
  if (request.url === "/metadata") return [200, { resourceType: "CapabilityStatement", fhirVersion: "4.0.1" }];
  if (request.url === "/$check") return [200, problems(body)];
  const issues = body ? problems(body) : [];
  if (issues.length) return [400, core.badRequest(JSON.stringify(issues))];
  const { method, url, headers } = request;
  const call = { method, url, headers, body, pathname: "", params: {}, query: {}, config: { transactions: true } };
  const [outcome, resource] = await router.handleRequest(call, repository);
  return [core.getStatus(outcome), resource ?? outcome];
}

createServer(async (request, response) => {
  const text = Buffer.concat(await request.toArray()).toString();
  const [status, body] = await answer(request, text ? JSON.parse(text) : undefined);
  const location = request.method === "POST" && body.id && status < 300 ? { Location: `/${body.resourceType}/${body.id}/_history/${body.meta?.versionId}` } : {};
  response.writeHead(status, { "Content-Type": "application/fhir+json", ...location }).end(JSON.stringify(body));
}).listen(Number(process.argv[2]), "127.0.0.1");
