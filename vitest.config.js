import { defineConfig } from "vitest/config";

import { KAFKA_MODULES } from "./tests/support/machine.js";

process.env.NODE_PATH = KAFKA_MODULES;

const suite = (name, include, rest) => ({ extends: true, test: { name, include, ...rest } });
const onMysql = { globalSetup: "tests/support/mysql-setup.js" };

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    // These only end a test that hangs. On two busy cores, a sound one can take over a minute.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // The tests spend most of their time waiting for the clock.
    maxWorkers: 3,
    maxConcurrency: 6,
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      suite("unit", ["tests/unit/**/*.test.js"]),
      suite("sqlite", ["tests/integration/**/*.test.js", "tests/host/**/*.test.js"]),
      suite("mysql", ["tests/integration/**/*.test.js"], onMysql),
      suite("fleet-sqlite", ["tests/fleet/**/*.test.js"]),
      suite("fleet-mysql", ["tests/fleet/{conformance,hardship,outages}.test.js"], onMysql),
      suite("long-sqlite", ["tests/long/**/*.test.js"]),
      suite("long-mysql", ["tests/long/upgrade.test.js"], onMysql),
      suite("kafka", ["tests/fleet/{conformance,outages,routing,worker}.test.js", "tests/kafka/*.test.js"], {
        provide: { broker: "Kafka" },
      }),
      suite("faults-sqlite", ["tests/faults/**/*.test.js"], { testTimeout: 1_200_000 }),
      suite("faults-mysql", ["tests/faults/**/*.test.js"], { testTimeout: 1_200_000, ...onMysql }),
      suite("slow", ["tests/slow/**/*.test.js"], { testTimeout: 1_200_000 }),
    ],
  },
});
