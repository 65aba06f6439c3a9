import { startMysql } from "./mysql.js";

export default async function setup(project) {
  const server = await startMysql();
  project.provide("mysql", server.url);
  return () => server.remove();
}
