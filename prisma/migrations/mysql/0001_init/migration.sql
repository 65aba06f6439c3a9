-- MySQL commits each statement by itself, so each can be run again after a crash.

CREATE TABLE IF NOT EXISTS `instance` (
  `id` INTEGER NOT NULL,
  `keyFingerprint` VARCHAR(64) NOT NULL,
  `paused` BOOLEAN NOT NULL DEFAULT false,
  PRIMARY KEY (`id`)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `tasks` (
  `id` CHAR(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `name` VARCHAR(128) NOT NULL,
  `liveName` VARCHAR(512) NULL,
  `version` INTEGER NOT NULL,
  `definition` MEDIUMTEXT NOT NULL,
  `source` VARCHAR(128) NULL,
  `seed` VARCHAR(128) NOT NULL,
  `anchorAt` DOUBLE NOT NULL,
  `cursorAt` DOUBLE NULL,
  `cursorRunAt` DOUBLE NULL,
  `planAt` DOUBLE NULL,
  `planError` TEXT NULL,
  `failures` INTEGER NOT NULL DEFAULT 0,
  `alerted` BOOLEAN NOT NULL DEFAULT false,
  `usualSeconds` INTEGER NOT NULL DEFAULT 1,
  `type` VARCHAR(16) NOT NULL,
  `enabled` BOOLEAN NOT NULL,
  `activeQueue` VARCHAR(64) CHARACTER SET ascii COLLATE ascii_bin NULL,
  `tagList` TEXT NOT NULL,
  `searchText` TEXT NOT NULL,
  `createdAt` DOUBLE NOT NULL,
  `updatedAt` DOUBLE NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE INDEX `tasks_liveName_key` (`liveName`),
  INDEX `tasks_planAt_idx` (`planAt`),
  INDEX `tasks_activeQueue_idx` (`activeQueue`)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `runs` (
  `id` CHAR(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `taskId` CHAR(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `taskKey` CHAR(26) CHARACTER SET ascii COLLATE ascii_bin NULL,
  `triggeredBy` VARCHAR(16) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `state` VARCHAR(16) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `reason` TEXT NULL,
  `scheduledFor` DOUBLE NOT NULL,
  `occurrence` DOUBLE NULL,
  `runAt` DOUBLE NOT NULL,
  `createdAt` DOUBLE NOT NULL,
  `startedAt` DOUBLE NULL,
  `finishedAt` DOUBLE NULL,
  `payload` MEDIUMTEXT NULL,
  `result` MEDIUMTEXT NULL,
  `harvest` BOOLEAN NOT NULL DEFAULT false,
  `missedCount` DOUBLE NULL,
  `missedTo` DOUBLE NULL,
  `stage` VARCHAR(8) CHARACTER SET ascii COLLATE ascii_bin NULL,
  `queue` VARCHAR(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `pool` VARCHAR(8) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `priority` INTEGER NOT NULL,
  `ownPriority` BOOLEAN NOT NULL DEFAULT false,
  `dueAt` DOUBLE NOT NULL,
  `readyAt` DOUBLE NULL,
  `pickUpAt` DOUBLE NULL,
  `attempt` INTEGER NOT NULL DEFAULT 0,
  `attemptStartedAt` DOUBLE NULL,
  `taskVersion` INTEGER NULL,
  `executor` VARCHAR(128) NULL,
  `renewals` INTEGER NOT NULL DEFAULT 0,
  `stopReason` VARCHAR(255) NULL,
  PRIMARY KEY (`id`),
  UNIQUE INDEX `runs_taskId_occurrence_key` (`taskId`, `occurrence`),
  INDEX `runs_claim_idx` (`stage`, `queue`, `pool`, `priority`, `dueAt`, `id`, `taskId`),
  INDEX `runs_live_idx` (`taskKey`, `state`, `stage`, `priority`, `dueAt`, `id`),
  INDEX `runs_taskId_id_idx` (`taskId`, `id`),
  INDEX `runs_state_id_idx` (`state`, `id`),
  INDEX `runs_queue_id_idx` (`queue`, `id`),
  INDEX `runs_readyAt_idx` (`readyAt`),
  INDEX `runs_pickUpAt_taskId_idx` (`pickUpAt`, `taskId`)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `attempts` (
  `runId` CHAR(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `number` INTEGER NOT NULL,
  `state` VARCHAR(16) NOT NULL,
  `startedAt` DOUBLE NOT NULL,
  `finishedAt` DOUBLE NOT NULL,
  `executor` VARCHAR(128) NOT NULL,
  `exitCode` INTEGER NULL,
  `httpStatus` INTEGER NULL,
  `error` TEXT NULL,
  `outputBytes` DOUBLE NOT NULL,
  `outputTruncated` BOOLEAN NOT NULL,
  `keptBytes` INTEGER NOT NULL DEFAULT 0,
  `matchedKeywords` MEDIUMTEXT NULL,
  `lateOutcome` VARCHAR(16) NULL,
  PRIMARY KEY (`runId`, `number`)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `outputs` (
  `runId` CHAR(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `attempt` INTEGER NOT NULL,
  `position` DOUBLE NOT NULL,
  `bytes` MEDIUMBLOB NOT NULL,
  PRIMARY KEY (`runId`, `attempt`, `position`)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `output_ledger` (
  `id` CHAR(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `bytes` DOUBLE NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `tallies` (
  `slot` DOUBLE NOT NULL,
  `writer` CHAR(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `state` VARCHAR(16) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `lateness` INTEGER NOT NULL,
  `runs` DOUBLE NOT NULL,
  PRIMARY KEY (`slot`, `writer`, `state`, `lateness`)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `deliveries` (
  `id` CHAR(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `runId` CHAR(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `kind` VARCHAR(16) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `recipient` TEXT NOT NULL,
  `event` VARCHAR(16) NOT NULL,
  `state` VARCHAR(16) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `tries` INTEGER NOT NULL DEFAULT 0,
  `lastError` TEXT NULL,
  `createdAt` DOUBLE NOT NULL,
  `nextTryAt` DOUBLE NULL,
  `sentAt` DOUBLE NULL,
  PRIMARY KEY (`id`),
  INDEX `deliveries_runId_idx` (`runId`),
  INDEX `deliveries_kind_nextTryAt_idx` (`kind`, `nextTryAt`)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `harvests` (
  `runId` CHAR(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `queue` VARCHAR(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `endedAt` DOUBLE NOT NULL,
  `heldUntil` DOUBLE NOT NULL,
  PRIMARY KEY (`runId`),
  INDEX `harvests_queue_endedAt_runId_idx` (`queue`, `endedAt`, `runId`)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `idempotency_keys` (
  `digest` CHAR(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `runId` CHAR(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `expiresAt` DOUBLE NOT NULL,
  PRIMARY KEY (`digest`),
  INDEX `idempotency_keys_runId_idx` (`runId`),
  INDEX `idempotency_keys_expiresAt_idx` (`expiresAt`)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `schedulers` (
  `id` CHAR(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `name` VARCHAR(128) NOT NULL,
  `queues` TEXT NOT NULL,
  `wakeHost` VARCHAR(255) NOT NULL,
  `wakePort` INTEGER NOT NULL,
  `draining` BOOLEAN NOT NULL,
  `startedAt` DOUBLE NOT NULL,
  `aliveUntil` DOUBLE NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `api_tokens` (
  `id` CHAR(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `name` VARCHAR(128) NOT NULL,
  `digest` CHAR(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `hint` VARCHAR(8) NOT NULL,
  `createdAt` DOUBLE NOT NULL,
  `lastUsedAt` DOUBLE NULL,
  PRIMARY KEY (`id`),
  UNIQUE INDEX `api_tokens_digest_key` (`digest`)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `users` (
  `id` VARCHAR(64) NOT NULL,
  `name` VARCHAR(255) NOT NULL,
  `email` VARCHAR(255) NOT NULL,
  `emailVerified` BOOLEAN NOT NULL DEFAULT false,
  `image` TEXT NULL,
  `createdAt` DATETIME(3) NOT NULL,
  `updatedAt` DATETIME(3) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE INDEX `users_email_key` (`email`)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `sessions` (
  `id` VARCHAR(64) NOT NULL,
  `userId` VARCHAR(64) NOT NULL,
  `token` VARCHAR(255) NOT NULL,
  `expiresAt` DATETIME(3) NOT NULL,
  `ipAddress` TEXT NULL,
  `userAgent` TEXT NULL,
  `createdAt` DATETIME(3) NOT NULL,
  `updatedAt` DATETIME(3) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE INDEX `sessions_token_key` (`token`),
  INDEX `sessions_userId_idx` (`userId`)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `accounts` (
  `id` VARCHAR(64) NOT NULL,
  `userId` VARCHAR(64) NOT NULL,
  `accountId` VARCHAR(255) NOT NULL,
  `providerId` VARCHAR(255) NOT NULL,
  `password` TEXT NULL,
  `accessToken` TEXT NULL,
  `refreshToken` TEXT NULL,
  `idToken` TEXT NULL,
  `accessTokenExpiresAt` DATETIME(3) NULL,
  `refreshTokenExpiresAt` DATETIME(3) NULL,
  `scope` TEXT NULL,
  `createdAt` DATETIME(3) NOT NULL,
  `updatedAt` DATETIME(3) NOT NULL,
  PRIMARY KEY (`id`),
  INDEX `accounts_userId_idx` (`userId`)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `verifications` (
  `id` VARCHAR(64) NOT NULL,
  `identifier` VARCHAR(255) NOT NULL,
  `value` TEXT NOT NULL,
  `expiresAt` DATETIME(3) NOT NULL,
  `createdAt` DATETIME(3) NOT NULL,
  `updatedAt` DATETIME(3) NOT NULL,
  PRIMARY KEY (`id`),
  INDEX `verifications_identifier_idx` (`identifier`)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
