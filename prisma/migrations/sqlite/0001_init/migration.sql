CREATE TABLE "instance" (
  "id" INTEGER NOT NULL,
  "keyFingerprint" TEXT NOT NULL,
  "paused" BOOLEAN NOT NULL DEFAULT false,
  PRIMARY KEY ("id")
);

CREATE TABLE "tasks" (
  "id" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  "liveName" TEXT,
  "version" INTEGER NOT NULL,
  "definition" TEXT NOT NULL,
  "source" TEXT,
  "seed" TEXT NOT NULL,
  "anchorAt" REAL NOT NULL,
  "cursorAt" REAL,
  "cursorRunAt" REAL,
  "planAt" REAL,
  "planError" TEXT,
  "failures" INTEGER NOT NULL DEFAULT 0,
  "alerted" BOOLEAN NOT NULL DEFAULT false,
  "usualSeconds" INTEGER NOT NULL DEFAULT 1,
  "type" TEXT NOT NULL,
  "enabled" BOOLEAN NOT NULL,
  "activeQueue" TEXT,
  "tagList" TEXT NOT NULL,
  "searchText" TEXT NOT NULL,
  "createdAt" REAL NOT NULL,
  "updatedAt" REAL NOT NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "tasks_liveName_key" ON "tasks" ("liveName");
CREATE INDEX "tasks_planAt_idx" ON "tasks" ("planAt");
CREATE INDEX "tasks_activeQueue_idx" ON "tasks" ("activeQueue");

CREATE TABLE "runs" (
  "id" TEXT NOT NULL,
  "taskId" TEXT NOT NULL,
  "taskKey" TEXT,
  "triggeredBy" TEXT NOT NULL,
  "state" TEXT NOT NULL,
  "reason" TEXT,
  "scheduledFor" REAL NOT NULL,
  "occurrence" REAL,
  "runAt" REAL NOT NULL,
  "createdAt" REAL NOT NULL,
  "startedAt" REAL,
  "finishedAt" REAL,
  "payload" TEXT,
  "result" TEXT,
  "harvest" BOOLEAN NOT NULL DEFAULT false,
  "missedCount" REAL,
  "missedTo" REAL,
  "stage" TEXT,
  "queue" TEXT NOT NULL,
  "pool" TEXT NOT NULL,
  "priority" INTEGER NOT NULL,
  "ownPriority" BOOLEAN NOT NULL DEFAULT false,
  "dueAt" REAL NOT NULL,
  "readyAt" REAL,
  "pickUpAt" REAL,
  "attempt" INTEGER NOT NULL DEFAULT 0,
  "attemptStartedAt" REAL,
  "taskVersion" INTEGER,
  "executor" TEXT,
  "renewals" INTEGER NOT NULL DEFAULT 0,
  "stopReason" TEXT,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "runs_taskId_occurrence_key" ON "runs" ("taskId", "occurrence");
CREATE INDEX "runs_claim_idx" ON "runs" ("stage", "queue", "pool", "priority", "dueAt", "id", "taskId");
CREATE INDEX "runs_live_idx" ON "runs" ("taskKey", "state", "stage", "priority", "dueAt", "id");
CREATE INDEX "runs_taskId_id_idx" ON "runs" ("taskId", "id");
CREATE INDEX "runs_state_id_idx" ON "runs" ("state", "id");
CREATE INDEX "runs_queue_id_idx" ON "runs" ("queue", "id");
CREATE INDEX "runs_readyAt_idx" ON "runs" ("readyAt");
CREATE INDEX "runs_pickUpAt_taskId_idx" ON "runs" ("pickUpAt", "taskId");

CREATE TABLE "attempts" (
  "runId" TEXT NOT NULL,
  "number" INTEGER NOT NULL,
  "state" TEXT NOT NULL,
  "startedAt" REAL NOT NULL,
  "finishedAt" REAL NOT NULL,
  "executor" TEXT NOT NULL,
  "exitCode" INTEGER,
  "httpStatus" INTEGER,
  "error" TEXT,
  "outputBytes" REAL NOT NULL,
  "outputTruncated" BOOLEAN NOT NULL,
  "keptBytes" INTEGER NOT NULL DEFAULT 0,
  "matchedKeywords" TEXT,
  "lateOutcome" TEXT,
  PRIMARY KEY ("runId", "number")
);

CREATE TABLE "outputs" (
  "runId" TEXT NOT NULL,
  "attempt" INTEGER NOT NULL,
  "position" REAL NOT NULL,
  "bytes" BLOB NOT NULL,
  PRIMARY KEY ("runId", "attempt", "position")
);

CREATE TABLE "output_ledger" (
  "id" TEXT NOT NULL,
  "bytes" REAL NOT NULL,
  PRIMARY KEY ("id")
);

CREATE TABLE "tallies" (
  "slot" REAL NOT NULL,
  "writer" TEXT NOT NULL,
  "state" TEXT NOT NULL,
  "lateness" INTEGER NOT NULL,
  "runs" REAL NOT NULL,
  PRIMARY KEY ("slot", "writer", "state", "lateness")
);

CREATE TABLE "deliveries" (
  "id" TEXT NOT NULL,
  "runId" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "recipient" TEXT NOT NULL,
  "event" TEXT NOT NULL,
  "state" TEXT NOT NULL,
  "tries" INTEGER NOT NULL DEFAULT 0,
  "lastError" TEXT,
  "createdAt" REAL NOT NULL,
  "nextTryAt" REAL,
  "sentAt" REAL,
  PRIMARY KEY ("id")
);
CREATE INDEX "deliveries_runId_idx" ON "deliveries" ("runId");
CREATE INDEX "deliveries_kind_nextTryAt_idx" ON "deliveries" ("kind", "nextTryAt");

CREATE TABLE "harvests" (
  "runId" TEXT NOT NULL,
  "queue" TEXT NOT NULL,
  "endedAt" REAL NOT NULL,
  "heldUntil" REAL NOT NULL,
  PRIMARY KEY ("runId")
);
CREATE INDEX "harvests_queue_endedAt_runId_idx" ON "harvests" ("queue", "endedAt", "runId");

CREATE TABLE "idempotency_keys" (
  "digest" TEXT NOT NULL,
  "runId" TEXT NOT NULL,
  "expiresAt" REAL NOT NULL,
  PRIMARY KEY ("digest")
);
CREATE INDEX "idempotency_keys_runId_idx" ON "idempotency_keys" ("runId");
CREATE INDEX "idempotency_keys_expiresAt_idx" ON "idempotency_keys" ("expiresAt");

CREATE TABLE "schedulers" (
  "id" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  "queues" TEXT NOT NULL,
  "wakeHost" TEXT NOT NULL,
  "wakePort" INTEGER NOT NULL,
  "draining" BOOLEAN NOT NULL,
  "startedAt" REAL NOT NULL,
  "aliveUntil" REAL NOT NULL,
  PRIMARY KEY ("id")
);

CREATE TABLE "api_tokens" (
  "id" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  "digest" TEXT NOT NULL,
  "hint" TEXT NOT NULL,
  "createdAt" REAL NOT NULL,
  "lastUsedAt" REAL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "api_tokens_digest_key" ON "api_tokens" ("digest");

CREATE TABLE "users" (
  "id" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  "email" TEXT NOT NULL,
  "emailVerified" BOOLEAN NOT NULL DEFAULT false,
  "image" TEXT,
  "createdAt" DATETIME NOT NULL,
  "updatedAt" DATETIME NOT NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "users_email_key" ON "users" ("email");

CREATE TABLE "sessions" (
  "id" TEXT NOT NULL,
  "userId" TEXT NOT NULL,
  "token" TEXT NOT NULL,
  "expiresAt" DATETIME NOT NULL,
  "ipAddress" TEXT,
  "userAgent" TEXT,
  "createdAt" DATETIME NOT NULL,
  "updatedAt" DATETIME NOT NULL,
  PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "sessions_token_key" ON "sessions" ("token");
CREATE INDEX "sessions_userId_idx" ON "sessions" ("userId");

CREATE TABLE "accounts" (
  "id" TEXT NOT NULL,
  "userId" TEXT NOT NULL,
  "accountId" TEXT NOT NULL,
  "providerId" TEXT NOT NULL,
  "password" TEXT,
  "accessToken" TEXT,
  "refreshToken" TEXT,
  "idToken" TEXT,
  "accessTokenExpiresAt" DATETIME,
  "refreshTokenExpiresAt" DATETIME,
  "scope" TEXT,
  "createdAt" DATETIME NOT NULL,
  "updatedAt" DATETIME NOT NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "accounts_userId_idx" ON "accounts" ("userId");

CREATE TABLE "verifications" (
  "id" TEXT NOT NULL,
  "identifier" TEXT NOT NULL,
  "value" TEXT NOT NULL,
  "expiresAt" DATETIME NOT NULL,
  "createdAt" DATETIME NOT NULL,
  "updatedAt" DATETIME NOT NULL,
  PRIMARY KEY ("id")
);
CREATE INDEX "verifications_identifier_idx" ON "verifications" ("identifier");
