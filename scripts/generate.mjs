// Generates a Prisma client for each database from the one schema.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const mysql = readFileSync("prisma/schema.prisma", "utf8");
mkdirSync(".cache", { recursive: true });
writeFileSync(".cache/sqlite.prisma", mysql.replace(/ +@db\.\w+(\(\d+\))?/g, "").replaceAll('mysql"', 'sqlite"'));

for (const schema of ["prisma/schema.prisma", ".cache/sqlite.prisma"]) {
  execFileSync(process.execPath, ["node_modules/prisma/build/index.js", "generate", "--schema", schema], {
    stdio: ["ignore", "ignore", "inherit"],
    // `generate` does not use the schema engine, but would download it if this named no program.
    env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" },
  });
}
