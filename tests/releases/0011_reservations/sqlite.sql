PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE _prisma_migrations (
  id VARCHAR(36) NOT NULL PRIMARY KEY,
  checksum VARCHAR(64) NOT NULL,
  finished_at DATETIME,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at DATETIME,
  started_at DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
  applied_steps_count INTEGER NOT NULL DEFAULT 0
);
INSERT INTO _prisma_migrations VALUES('2b142dba-fcad-47ff-b186-ba393de99b08','576af349d365e4812982dfea14ad02c820798cfde98ed662269a38d85ade2927','2027-01-02 11:33:04','0001_init',NULL,NULL,'2027-01-02 11:33:04',1);
INSERT INTO _prisma_migrations VALUES('b7d32cf0-f07b-4007-9bad-b296c1ab5888','aa07abd8cd2f92ae6e67ba6b49e19085243f10e4f7d86261eb2e10bf33326ce6','2027-01-02 11:33:04','0002_team',NULL,NULL,'2027-01-02 11:33:04',1);
INSERT INTO _prisma_migrations VALUES('6b7e8580-e1ea-40bc-a4a8-e6c5cc6a2ba3','fa83329e2533518eaaad1405b89390cfb958d095d1278aefa33c201e6d358e84','2027-01-02 11:33:04','0003_fleet',NULL,NULL,'2027-01-02 11:33:04',1);
INSERT INTO _prisma_migrations VALUES('b09b4a20-da24-4671-aad4-ff85a0263e67','6df4ab33d9fe626ff10e27847edf43e1060bedf75fa7d3d23b853262d993f49d','2027-01-02 11:33:04','0004_isolation',NULL,NULL,'2027-01-02 11:33:04',1);
INSERT INTO _prisma_migrations VALUES('3ae832fd-0695-41f7-bbaa-58ad926c39db','a29caee374f3d3739612bcc4c174045eda8dcfa30a83948c489fbde36a63f9b6','2027-01-02 11:33:04','0005_projects',NULL,NULL,'2027-01-02 11:33:04',1);
INSERT INTO _prisma_migrations VALUES('6b5d5d34-39dc-4b4d-8d6a-b2874080fd01','b7e86d59cbf0c0c908a1a595d85bb9d804ac966975e7a1489b17225d0ec730c8','2027-01-02 11:33:04','0006_sign_on',NULL,NULL,'2027-01-02 11:33:04',1);
INSERT INTO _prisma_migrations VALUES('7f8a33ac-ec2a-4cf2-8949-8e69720920c4','3d4bb2afd33f796ec4bb0e2011652114748389daf032ccc4a88234c2b0216a46','2027-01-02 11:33:04','0007_workflows',NULL,NULL,'2027-01-02 11:33:04',1);
INSERT INTO _prisma_migrations VALUES('cfb15a3a-ff93-4b20-8c86-bd42b0da7231','4d885765fbf55d9148a2e698657abb665ac8da900ea7f4840cdcbae5c2708c16','2027-01-02 11:33:04','0008_rules',NULL,NULL,'2027-01-02 11:33:04',1);
INSERT INTO _prisma_migrations VALUES('89ea78b3-c0cd-40ea-8f1d-94544be23578','182edba66622eda562193f7939476b9713da9df018ffb3b42286a6b4c1069230','2027-01-02 11:33:04','0009_endpoints',NULL,NULL,'2027-01-02 11:33:04',1);
INSERT INTO _prisma_migrations VALUES('727271ae-e924-45f8-b510-f8d2de85a864','2f6cf7cec4f0589e3195548da51693eee094ddd5b6040df9a37ab323aa46ddec','2027-01-02 11:33:04','0010_repair',NULL,NULL,'2027-01-02 11:33:04',1);
INSERT INTO _prisma_migrations VALUES('ce9eefa5-40b0-4ffd-9751-f7f78bcd8e02','d18581cae177938e465408a5e1ab89ddda96ddfb94c5ea7a32375727facf1ff1','2027-01-02 11:33:04','0011_reservations',NULL,NULL,'2027-01-02 11:33:04',1);
CREATE TABLE IF NOT EXISTS "instance" (
  "id" INTEGER NOT NULL,
  "keyFingerprint" TEXT NOT NULL,
  "paused" BOOLEAN NOT NULL DEFAULT false, "reachableSince" REAL NOT NULL DEFAULT 0,
  PRIMARY KEY ("id")
);
INSERT INTO instance VALUES(1,'cc21cbf32e63269d11b71f46c926cae1151a7e24208af3266160bb5718dcc3d1',1,0.0);
CREATE TABLE IF NOT EXISTS "tasks" (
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
  "updatedAt" REAL NOT NULL, "snoozedUntil" REAL, "pausedAfter" INTEGER, "slowMs" REAL, "waitMs" REAL, "waitAlertedAt" REAL, "reviseFrom" TEXT, "project" TEXT NOT NULL DEFAULT 'default', "calls" TEXT, "calendarVersion" TEXT, "reservation" TEXT,
  PRIMARY KEY ("id")
);
INSERT INTO tasks VALUES('01MBB2SFKZMY3XHEQ4195WHC0H','broken','broken',1,'{"name":"broken","action":{"type":"shell","command":"true","shell":"/bin/sh"},"cron":null,"enabled":true,"timeoutSeconds":3600,"retries":0,"retryIntervalSeconds":60,"backoff":"fixed","maxRetryIntervalSeconds":86400,"notify":{"when":[],"keywords":[],"ignoreCase":false,"emails":[],"webhooks":[],"channels":[],"afterFailures":1,"repeat":true,"recovery":false},"maxConcurrent":1,"overlap":"skip","catchUp":{"policy":"latest","graceSeconds":60,"limit":100},"spread":null,"queue":"other","priority":0,"tags":[],"remark":"","timezone":"UTC"}',NULL,'broken',1798889586302.0,NULL,NULL,NULL,NULL,0,0,1,'shell',1,'other',replace('\n\n','\n',char(10)),replace('broken\ntrue\n\n','\n',char(10)),1798889586303.0,1798889586303.0,NULL,NULL,NULL,NULL,NULL,NULL,'other',NULL,NULL,NULL);
INSERT INTO tasks VALUES('01MBB2SFPHYWBSH51A3H0VJYQ9','备份','备份',2,'{"name":"备份","action":{"type":"shell","command":"echo 完成 🔔 \"$BELFRY_PAYLOAD\" \"$WORD\"; echo \"$WORD\" | tr a-z A-Z","shell":"/bin/sh","env":{"WORD":"{{secret.WORD}}"}},"cron":"H 3 1 1 *","timezone":"Asia/Shanghai","enabled":true,"timeoutSeconds":3600,"retries":0,"retryIntervalSeconds":60,"backoff":"fixed","maxRetryIntervalSeconds":86400,"notify":{"when":[],"keywords":[],"ignoreCase":false,"emails":[],"webhooks":[],"channels":[],"afterFailures":1,"repeat":true,"recovery":false},"maxConcurrent":1,"overlap":"skip","catchUp":{"policy":"latest","graceSeconds":60,"limit":100},"spread":{"seconds":3600,"method":"hash"},"queue":"default","priority":0,"tags":["db"],"remark":""}','default','备份',1798889586375.0,1830281580000.0,1830283777000.0,1830281580000.0,NULL,0,0,1,'shell',1,'default',replace('\ndb\n','\n',char(10)),replace('备份\necho 完成 🔔 "$belfry_payload" "$word"; echo "$word" | tr a-z a-z\n\ndb','\n',char(10)),1798889586385.0,1798889586401.0,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL);
INSERT INTO tasks VALUES('01MBB2SFPHYWBSH51A3H0VJYQA','broken','broken',2,'{"name":"broken","action":{"type":"shell","command":"echo oops; exit 3","shell":"/bin/sh"},"cron":null,"enabled":true,"timeoutSeconds":3600,"retries":1,"retryIntervalSeconds":0,"backoff":"fixed","maxRetryIntervalSeconds":86400,"notify":{"when":["failure"],"keywords":[],"ignoreCase":false,"emails":["ops@example.com"],"webhooks":[],"channels":[],"afterFailures":1,"repeat":false,"recovery":true},"maxConcurrent":1,"overlap":"skip","catchUp":{"policy":"latest","graceSeconds":60,"limit":100},"spread":null,"queue":"default","priority":0,"tags":[],"remark":"","timezone":"UTC"}','default','broken',1798889586375.0,NULL,NULL,NULL,NULL,1,1,1,'shell',1,'default',replace('\n\n','\n',char(10)),replace('broken\necho oops; exit 3\n\n','\n',char(10)),1798889586385.0,1798889586401.0,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL);
INSERT INTO tasks VALUES('01MBB2SFPHYWBSH51A3H0VJYQB','ping','ping',2,'{"name":"ping","action":{"type":"http","url":"http://127.0.0.1:46189","method":"POST","successStatus":"200-299","followRedirects":true},"cron":"@every 90m","enabled":false,"timeoutSeconds":3600,"retries":0,"retryIntervalSeconds":60,"backoff":"fixed","maxRetryIntervalSeconds":86400,"notify":{"when":["finish"],"keywords":[],"ignoreCase":false,"emails":[],"webhooks":[],"channels":["hook"],"afterFailures":1,"repeat":true,"recovery":false},"maxConcurrent":1,"overlap":"skip","catchUp":{"policy":"latest","graceSeconds":60,"limit":100},"spread":null,"queue":"default","priority":0,"tags":[],"remark":"","timezone":"UTC"}','default','ping',1798889586375.0,NULL,NULL,NULL,NULL,0,0,1,'http',0,NULL,replace('\n\n','\n',char(10)),replace('ping\nhttp://127.0.0.1:46189\n\n','\n',char(10)),1798889586385.0,1798889586401.0,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL);
INSERT INTO tasks VALUES('01MBB2SFPHYWBSH51A3H0VJYQC','patient','patient',2,'{"name":"patient","action":{"type":"shell","command":"printf ''a\\0\\377''; exit 1","shell":"/bin/sh"},"cron":null,"enabled":true,"timeoutSeconds":3600,"retries":1,"retryIntervalSeconds":86400,"backoff":"fixed","maxRetryIntervalSeconds":86400,"notify":{"when":[],"keywords":[],"ignoreCase":false,"emails":[],"webhooks":[],"channels":[],"afterFailures":1,"repeat":true,"recovery":false},"maxConcurrent":1,"overlap":"skip","catchUp":{"policy":"latest","graceSeconds":60,"limit":100},"spread":null,"queue":"far","priority":0,"tags":[],"remark":"","timezone":"UTC"}','default','patient',1798889586375.0,NULL,NULL,NULL,NULL,0,0,1,'shell',1,'far',replace('\n\n','\n',char(10)),replace('patient\nprintf ''a\0\377''; exit 1\n\n','\n',char(10)),1798889586385.0,1798889586401.0,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL);
INSERT INTO tasks VALUES('01MBB2SFPHYWBSH51A3H0VJYQD','resize','resize',2,'{"name":"resize","action":{"type":"worker"},"cron":null,"enabled":true,"timeoutSeconds":3600,"retries":0,"retryIntervalSeconds":60,"backoff":"fixed","maxRetryIntervalSeconds":86400,"notify":{"when":[],"keywords":[],"ignoreCase":false,"emails":[],"webhooks":[],"channels":[],"afterFailures":1,"repeat":true,"recovery":false},"maxConcurrent":null,"overlap":"skip","catchUp":{"policy":"latest","graceSeconds":60,"limit":100},"spread":null,"queue":"images","priority":-1,"tags":[],"remark":"","timezone":"UTC"}','default','resize',1798889586375.0,NULL,NULL,NULL,NULL,0,0,1,'worker',1,'images',replace('\n\n','\n',char(10)),replace('resize\nbelfry/worker\n\n','\n',char(10)),1798889586385.0,1798889586401.0,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL);
INSERT INTO tasks VALUES('01MBB2SFQTWGB6W4FND77A4MZC','Rotate logs','rotate logs',1,'{"name":"Rotate logs","action":{"type":"shell","command":"echo rotated","shell":"/bin/sh"},"cron":"0 4 * * 0","timezone":"UTC","enabled":false,"timeoutSeconds":0,"retries":0,"retryIntervalSeconds":60,"backoff":"fixed","maxRetryIntervalSeconds":86400,"notify":{"when":[],"keywords":[],"ignoreCase":false,"emails":[],"webhooks":[],"channels":[],"afterFailures":1,"repeat":true,"recovery":false},"maxConcurrent":null,"overlap":"skip","catchUp":{"policy":"skip","graceSeconds":60,"limit":100},"spread":null,"queue":"default","priority":0,"tags":["crontab"],"remark":""}',NULL,'Rotate logs',1798889586425.0,NULL,NULL,NULL,NULL,0,0,1,'shell',0,NULL,replace('\ncrontab\n','\n',char(10)),replace('rotate logs\necho rotated\n\ncrontab','\n',char(10)),1798889586426.0,1798889586426.0,1798893186437.0,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL);
INSERT INTO tasks VALUES('01MBB2SFRFHJJQH2BXQ8XT1QJ2','task-1',NULL,2,'{"name":"task-1","action":{"type":"shell","command":"echo gone","shell":"/bin/sh"},"cron":null,"enabled":true,"timeoutSeconds":3600,"retries":0,"retryIntervalSeconds":60,"backoff":"fixed","maxRetryIntervalSeconds":86400,"notify":{"when":[],"keywords":[],"ignoreCase":false,"emails":[],"webhooks":[],"channels":[],"afterFailures":1,"repeat":true,"recovery":false},"maxConcurrent":1,"overlap":"skip","catchUp":{"policy":"latest","graceSeconds":60,"limit":100},"spread":null,"queue":"default","priority":0,"tags":[],"remark":"","timezone":"UTC"}',NULL,'task-1',1798889586685.0,NULL,NULL,NULL,NULL,0,0,1,'shell',1,NULL,replace('\n\n','\n',char(10)),replace('task-1\necho gone\n\n','\n',char(10)),1798889586447.0,1798889586686.0,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL);
INSERT INTO tasks VALUES('01MBB2SG09N66A1YHVGB32XFSJ','task-2','task-2',1,'{"name":"task-2","action":{"type":"workflow","steps":[{"name":"each","action":{"type":"shell","command":"echo \"$BELFRY_PAYLOAD\" > \"$BELFRY_RESULT\"","shell":"/bin/sh"},"forEach":[1,2]},{"name":"ask","needs":["each"],"approval":{"role":"operator","bySomeoneElse":false,"message":"Ship {{params.what}}?"}}]},"parameters":[{"name":"what","type":"string","default":"it"}],"cron":null,"enabled":true,"timeoutSeconds":0,"retries":0,"retryIntervalSeconds":60,"backoff":"fixed","maxRetryIntervalSeconds":86400,"notify":{"when":[],"keywords":[],"ignoreCase":false,"emails":[],"webhooks":[],"channels":[],"afterFailures":1,"repeat":true,"recovery":false,"useDefaults":false},"maxConcurrent":1,"overlap":"skip","catchUp":{"policy":"latest","graceSeconds":60,"limit":100},"spread":null,"queue":"default","priority":0,"tags":[],"remark":"","timezone":"UTC"}',NULL,'task-2',1798889586696.0,NULL,NULL,NULL,NULL,1,0,1,'workflow',1,'default',replace('\n\n','\n',char(10)),replace('task-2\neach, ask\necho "$belfry_payload" > "$belfry_result"\n\n\n','\n',char(10)),1798889586697.0,1798889586697.0,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL);
INSERT INTO tasks VALUES('01MBB2SG4HZSCX8QQ5PFF9D7RX','task-3','task-3',1,'{"name":"task-3","action":{"type":"shell","command":"true","shell":"/bin/sh"},"cron":"@at 2999-01-01T09:00","calendar":{"name":"work","otherwise":"next"},"enabled":true,"timeoutSeconds":3600,"retries":0,"retryIntervalSeconds":60,"backoff":"fixed","maxRetryIntervalSeconds":86400,"notify":{"when":[],"keywords":[],"ignoreCase":false,"emails":[],"webhooks":[],"channels":[],"afterFailures":1,"repeat":true,"recovery":false},"maxConcurrent":5,"maxConcurrentPerKey":1,"pools":["slow"],"overlap":"skip","catchUp":{"policy":"latest","graceSeconds":60,"limit":100},"spread":null,"queue":"default","priority":0,"tags":[],"remark":"","timezone":"UTC"}',NULL,'task-3',1798889586830.0,32472262800000.0,32472262800000.0,32472262800000.0,NULL,0,0,1,'shell',1,'default',replace('\n\n','\n',char(10)),replace('task-3\ntrue\n\n','\n',char(10)),1798889586833.0,1798889586833.0,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,'01MBB2SG3PAJGVY6KRRQ7BAXPD',NULL);
INSERT INTO tasks VALUES('01MBB2SG6N39NMJB42GY54T35S','held','held',1,'{"name":"held","action":{"type":"shell","command":"true","shell":"/bin/sh"},"cron":null,"enabled":true,"timeoutSeconds":3600,"retries":0,"retryIntervalSeconds":60,"backoff":"fixed","maxRetryIntervalSeconds":86400,"notify":{"when":[],"keywords":[],"ignoreCase":false,"emails":[],"webhooks":[],"channels":[],"afterFailures":1,"repeat":true,"recovery":false},"maxConcurrent":1,"overlap":"skip","catchUp":{"policy":"latest","graceSeconds":60,"limit":100},"spread":null,"queue":"default","priority":0,"tags":[],"remark":"","timezone":"UTC"}',NULL,'held',1798889586901.0,NULL,NULL,NULL,NULL,0,0,1,'shell',1,'default',replace('\n\n','\n',char(10)),replace('held\ntrue\n\n','\n',char(10)),1798889586901.0,1798889586901.0,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL);
INSERT INTO tasks VALUES('01MBB2SG7AJT7K7C3NSXE08GJJ','hooked','hooked',1,'{"name":"hooked","action":{"type":"worker"},"hook":{"verify":"none","if":[{"value":"{{body.ref}}","equals":"main"}],"payload":{"ref":"{{body.ref}}"}},"cron":null,"enabled":true,"timeoutSeconds":3600,"retries":0,"retryIntervalSeconds":60,"backoff":"fixed","maxRetryIntervalSeconds":86400,"notify":{"when":[],"keywords":[],"ignoreCase":false,"emails":[],"webhooks":[],"channels":[],"afterFailures":1,"repeat":true,"recovery":false},"maxConcurrent":1,"overlap":"skip","catchUp":{"policy":"latest","graceSeconds":60,"limit":100},"spread":null,"queue":"images","priority":0,"tags":[],"remark":"","timezone":"UTC"}',NULL,'hooked',1798889586921.0,NULL,NULL,NULL,NULL,0,0,1,'worker',1,'images',replace('\n\n','\n',char(10)),replace('hooked\nbelfry/worker\n\n','\n',char(10)),1798889586922.0,1798889586922.0,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL);
INSERT INTO tasks VALUES('01MBB2SG8RGGCHQHRBZFJ314YZ','watched','watched',1,'{"name":"watched","action":{"type":"heartbeat","graceSeconds":60},"cron":"@at 2999-01-01T09:00","enabled":true,"timeoutSeconds":3600,"retries":0,"retryIntervalSeconds":60,"backoff":"fixed","maxRetryIntervalSeconds":86400,"notify":{"when":[],"keywords":[],"ignoreCase":false,"emails":[],"webhooks":[],"channels":[],"afterFailures":1,"repeat":true,"recovery":false},"maxConcurrent":1,"overlap":"skip","catchUp":{"policy":"latest","graceSeconds":60,"limit":100},"spread":null,"queue":"default","priority":0,"tags":[],"remark":"","timezone":"UTC"}',NULL,'watched',1798889586968.0,NULL,NULL,NULL,NULL,0,0,1,'heartbeat',1,NULL,replace('\n\n','\n',char(10)),replace('watched\n\n\n','\n',char(10)),1798889586968.0,1798889586968.0,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL);
CREATE TABLE IF NOT EXISTS "runs" (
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
  "slotKind" TEXT NOT NULL,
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
  "stopReason" TEXT, "ticket" REAL, "project" TEXT NOT NULL DEFAULT 'default', "queuedBy" TEXT, "parentId" TEXT, "step" TEXT, "itemIndex" INTEGER, "item" TEXT, "shardCount" INTEGER, "target" TEXT, "isPart" BOOLEAN NOT NULL DEFAULT false, "pinnedVersion" INTEGER, "actionType" TEXT, "level" INTEGER NOT NULL DEFAULT 0, "gate" TEXT, "pools" TEXT, "offeredAt" REAL, "ignoreWindows" BOOLEAN NOT NULL DEFAULT false, "runKey" TEXT, "turn" TEXT, "turnAt" REAL, "retryOf" TEXT, "retriedAs" TEXT,
  PRIMARY KEY ("id")
);
INSERT INTO runs VALUES('01MBB2SFRYB9X3PXRFHDPDK6CT','01MBB2SFRFHJJQH2BXQ8XT1QJ2',NULL,'api','succeeded',NULL,1798889586462.0,NULL,1798889586462.0,1798889586462.0,1798889586477.0,1798889586627.0,NULL,NULL,0,NULL,NULL,NULL,'default','shell',0,0,1798889586462.0,NULL,NULL,1,1798889586477.0,1,'example-host:19385:qdsb',0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO runs VALUES('01MBB2SG0HM4GZTTHJ8T6MJGAR','01MBB2SG09N66A1YHVGB32XFSJ','01MBB2SG09N66A1YHVGB32XFSJ','api','failed','{"code":"step_failed","args":{"name":"ask","error":{"code":"pair","args":{"first":{"code":"rejected_by","args":{"name":"BELFRY_ADMIN_TOKEN"}},"second":"Not yet"}}}}',1798889586705.0,NULL,1798889586705.0,1798889586705.0,1798889586712.0,1798889586772.0,'{"what":"it"}',NULL,0,NULL,NULL,NULL,'default','parent',0,0,1798889586705.0,NULL,NULL,0,1798889586712.0,1,NULL,0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,1,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO runs VALUES('01MBB2SG0WXAZDHBBV27RHZXWV','01MBB2SG09N66A1YHVGB32XFSJ',NULL,'workflow','succeeded',NULL,1798889586705.0,NULL,1798889586716.0,1798889586716.0,1798889586718.0,1798889586729.0,'1','1',0,NULL,NULL,NULL,'default','shell',0,0,1798889586716.0,NULL,NULL,1,1798889586718.0,1,'example-host:19385:qdsb',0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN','01MBB2SG0HM4GZTTHJ8T6MJGAR','each',0,'1',NULL,NULL,1,1,'shell',1,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO runs VALUES('01MBB2SG0WXAZDHBBV27RHZXWW','01MBB2SG09N66A1YHVGB32XFSJ',NULL,'workflow','succeeded',NULL,1798889586705.0,NULL,1798889586716.0,1798889586716.0,1798889586718.0,1798889586735.0,'2','2',0,NULL,NULL,NULL,'default','shell',0,0,1798889586716.0,NULL,NULL,1,1798889586718.0,1,'example-host:19385:qdsb',0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN','01MBB2SG0HM4GZTTHJ8T6MJGAR','each',1,'2',NULL,NULL,1,1,'shell',1,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO runs VALUES('01MBB2SG2ZX2NMZQZMN7YS8YKW','01MBB2SG09N66A1YHVGB32XFSJ','01MBB2SG09N66A1YHVGB32XFSJ','api','running',NULL,1798889586705.0,NULL,1798889586783.0,1798889586783.0,1798889586791.0,NULL,'{"what":"it"}',NULL,0,NULL,NULL,NULL,'default','parent',0,0,1798889586783.0,NULL,NULL,0,1798889586791.0,1,NULL,0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,1,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO runs VALUES('01MBB2SG4WXMAGYTGJ295CY8HD','01MBB2SG4HZSCX8QQ5PFF9D7RX',NULL,'api','succeeded',NULL,1798889586844.0,NULL,1798889586844.0,1798889586844.0,1798889586852.0,1798889586861.0,NULL,NULL,0,NULL,NULL,NULL,'default','shell',0,0,1798889586844.0,NULL,NULL,1,1798889586852.0,1,'example-host:19385:qdsb',0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,'a',NULL,0.0,NULL,NULL);
INSERT INTO runs VALUES('01MBB2SG62BTFB7RAHFPTQ92B3','01MBB2SG4HZSCX8QQ5PFF9D7RX','01MBB2SG4HZSCX8QQ5PFF9D7RX','api','queued',NULL,1798889586882.0,NULL,1798889586882.0,1798889586882.0,NULL,NULL,NULL,NULL,0,NULL,NULL,'pool','default','shell',0,0,1798889586882.0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'pool default b14135e623328ffeae6aadd252879a10','["slow"]',NULL,0,'a','54648871604537a41a709269aebf6ce2',1798889586882.0,NULL,NULL);
INSERT INTO runs VALUES('01MBB2SG62BTFB7RAHFPTQ92B4','01MBB2SG4HZSCX8QQ5PFF9D7RX','01MBB2SG4HZSCX8QQ5PFF9D7RX','api','queued',NULL,1798889586882.0,NULL,1798889586882.0,1798889586882.0,NULL,NULL,NULL,NULL,0,NULL,NULL,'key','default','shell',0,0,1798889586882.0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,'a','54648871604537a41a709269aebf6ce2',1798889586882.0,NULL,NULL);
INSERT INTO runs VALUES('01MBB2SG6X8TW5NJMCFHCXWDBH','01MBB2SG6N39NMJB42GY54T35S','01MBB2SG6N39NMJB42GY54T35S','api','queued',NULL,1798889586909.0,NULL,1798889586909.0,1798889586909.0,NULL,NULL,NULL,NULL,0,NULL,NULL,'window','default','shell',0,0,1798889586909.0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'window default 01MBB2SG6BBF44X1GTDRXXSJ1C',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO runs VALUES('01MBB2SG8E8GDMC9GAKNVHZXKA','01MBB2SG7AJT7K7C3NSXE08GJJ','01MBB2SG7AJT7K7C3NSXE08GJJ','hook','queued',NULL,1798889586958.0,NULL,1798889586958.0,1798889586958.0,NULL,NULL,'{"ref":"main"}',NULL,0,NULL,NULL,'ready','images','worker',0,0,1798889586958.0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,'default','system hook',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO runs VALUES('01MBB2SG9304K2CKYB21ER67FG','01MBB2SG8RGGCHQHRBZFJ314YZ',NULL,'ping','succeeded',NULL,1798889586979.0,NULL,1798889586979.0,1798889586979.0,1798889586979.0,1798889586979.0,NULL,NULL,0,NULL,NULL,NULL,'default','ping',0,0,1798889586979.0,NULL,NULL,1,1798889586979.0,1,NULL,0,NULL,NULL,'default',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO runs VALUES('01MBB2SGR3G475CGGE8ZRCP149','01MBB2SFPHYWBSH51A3H0VJYQC','01MBB2SFPHYWBSH51A3H0VJYQC','api','retrying','{"code":"awaiting_retry","args":{"attempt":1,"attempts":2}}',1798889587459.0,NULL,1798889587459.0,1798889587459.0,1798889587489.0,NULL,NULL,NULL,0,NULL,NULL,'later','far','shell',0,0,1798975987575.0,1798975977575.0,NULL,1,1798889587489.0,2,'example-host:19422:3145f15f/far',0,NULL,1.0,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO runs VALUES('01MBB2SGZGSP0AV1K7XP4PFR2Y','01MBB2SFPHYWBSH51A3H0VJYQ9',NULL,'api','succeeded',NULL,1798889587696.0,NULL,1798889587696.0,1798889587696.0,1798889587701.0,1798889587725.0,'{"n":1}',NULL,1,NULL,NULL,NULL,'default','shell',0,0,1798889587696.0,NULL,NULL,1,1798889587701.0,2,'example-host:19385:qdsb',0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO runs VALUES('01MBB2SH1GSQSDY9KKGT60CRXV','01MBB2SFPHYWBSH51A3H0VJYQB',NULL,'api','succeeded',NULL,1798889587760.0,NULL,1798889587760.0,1798889587760.0,1798889587765.0,1798889587778.0,NULL,NULL,0,NULL,NULL,NULL,'default','http',0,0,1798889587760.0,NULL,NULL,1,1798889587765.0,2,'example-host:19385:qdsb',0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO runs VALUES('01MBB2SH2PYASBA5KWT2JMV191','01MBB2SFPHYWBSH51A3H0VJYQA','01MBB2SFPHYWBSH51A3H0VJYQA','api','failed',NULL,1798889587798.0,NULL,1798889587798.0,1798889587798.0,1798889587806.0,1798889587843.0,NULL,NULL,0,NULL,NULL,NULL,'default','shell',0,0,1798889587825.0,NULL,NULL,2,1798889587830.0,2,'example-host:19385:qdsb',0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO runs VALUES('01MBB2SH5CWY471W8R95QVCCQQ','01MBB2SFPHYWBSH51A3H0VJYQD','01MBB2SFPHYWBSH51A3H0VJYQD','api','cancelled','{"code":"cancelled_on_request"}',1798889587884.0,NULL,1798889587884.0,1798889587884.0,NULL,1798889587890.0,NULL,NULL,0,NULL,NULL,NULL,'images','worker',-1,0,1798889587884.0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO runs VALUES('01MBB2SH5SDTYDMJK4S0292X4T','01MBB2SFPHYWBSH51A3H0VJYQD','01MBB2SFPHYWBSH51A3H0VJYQD','api','queued',NULL,32472144000000.0,NULL,32472144000000.0,1798889587897.0,NULL,NULL,'"a.png"',NULL,0,NULL,NULL,'later','images','worker',-1,0,32472144000000.0,32472143990000.0,NULL,0,NULL,NULL,NULL,0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE IF NOT EXISTS "attempts" (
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
  "lateOutcome" TEXT, "cpuSeconds" REAL, "peakMemoryBytes" REAL,
  PRIMARY KEY ("runId", "number")
);
INSERT INTO attempts VALUES('01MBB2SFRYB9X3PXRFHDPDK6CT',1,'succeeded',1798889586477.0,1798889586627.0,'example-host:19385:qdsb',0,NULL,NULL,5.0,0,5,NULL,NULL,0.0,NULL);
INSERT INTO attempts VALUES('01MBB2SG0WXAZDHBBV27RHZXWV',1,'succeeded',1798889586718.0,1798889586729.0,'example-host:19385:qdsb',0,NULL,NULL,0.0,0,0,NULL,NULL,0.0,NULL);
INSERT INTO attempts VALUES('01MBB2SG0WXAZDHBBV27RHZXWW',1,'succeeded',1798889586718.0,1798889586735.0,'example-host:19385:qdsb',0,NULL,NULL,0.0,0,0,NULL,NULL,0.0,NULL);
INSERT INTO attempts VALUES('01MBB2SG4WXMAGYTGJ295CY8HD',1,'succeeded',1798889586852.0,1798889586861.0,'example-host:19385:qdsb',0,NULL,NULL,0.0,0,0,NULL,NULL,0.0,NULL);
INSERT INTO attempts VALUES('01MBB2SG9304K2CKYB21ER67FG',1,'succeeded',1798889586979.0,1798889586979.0,'',0,NULL,NULL,9.0,0,9,NULL,NULL,NULL,NULL);
INSERT INTO attempts VALUES('01MBB2SGR3G475CGGE8ZRCP149',1,'failed',1798889587489.0,1798889587575.0,'example-host:19422:3145f15f/far',1,NULL,'{"code":"exit_code","args":{"code":1}}',3.0,0,3,NULL,NULL,0.0,NULL);
INSERT INTO attempts VALUES('01MBB2SGZGSP0AV1K7XP4PFR2Y',1,'succeeded',1798889587701.0,1798889587725.0,'example-host:19385:qdsb',0,NULL,NULL,38.0,0,38,NULL,NULL,0.010000000000000000208,NULL);
INSERT INTO attempts VALUES('01MBB2SH1GSQSDY9KKGT60CRXV',1,'succeeded',1798889587765.0,1798889587778.0,'example-host:19385:qdsb',NULL,200,NULL,2.0,0,2,NULL,NULL,NULL,NULL);
INSERT INTO attempts VALUES('01MBB2SH2PYASBA5KWT2JMV191',1,'failed',1798889587806.0,1798889587825.0,'example-host:19385:qdsb',3,NULL,'{"code":"exit_code","args":{"code":3}}',5.0,0,5,NULL,NULL,0.0,NULL);
INSERT INTO attempts VALUES('01MBB2SH2PYASBA5KWT2JMV191',2,'failed',1798889587830.0,1798889587843.0,'example-host:19385:qdsb',3,NULL,'{"code":"exit_code","args":{"code":3}}',5.0,0,5,NULL,NULL,0.0,NULL);
CREATE TABLE IF NOT EXISTS "outputs" (
  "runId" TEXT NOT NULL,
  "attempt" INTEGER NOT NULL,
  "position" REAL NOT NULL,
  "bytes" BLOB NOT NULL,
  PRIMARY KEY ("runId", "attempt", "position")
);
INSERT INTO outputs VALUES('01MBB2SFRYB9X3PXRFHDPDK6CT',1,0.0,X'676f6e650a');
INSERT INTO outputs VALUES('01MBB2SG9304K2CKYB21ER67FG',1,0.0,X'656c73657768657265');
INSERT INTO outputs VALUES('01MBB2SGR3G475CGGE8ZRCP149',1,0.0,X'6100ff');
INSERT INTO outputs VALUES('01MBB2SGZGSP0AV1K7XP4PFR2Y',1,0.0,X'e5ae8ce6889020f09f9494207b226e223a317d202a2a2a0a412053454352455420574f52440a');
INSERT INTO outputs VALUES('01MBB2SH1GSQSDY9KKGT60CRXV',1,0.0,X'6f6b');
INSERT INTO outputs VALUES('01MBB2SH2PYASBA5KWT2JMV191',1,0.0,X'6f6f70730a');
INSERT INTO outputs VALUES('01MBB2SH2PYASBA5KWT2JMV191',2,0.0,X'6f6f70730a');
CREATE TABLE IF NOT EXISTS "output_ledger" (
  "id" TEXT NOT NULL,
  "bytes" REAL NOT NULL,
  PRIMARY KEY ("id")
);
INSERT INTO output_ledger VALUES('01MBB2SFY7TBZ4YPX2AQR6VCKM',5.0);
INSERT INTO output_ledger VALUES('01MBB2SG97R53G4JGQH2N3S884',9.0);
INSERT INTO output_ledger VALUES('01MBB2SGW8MWZSP6QQ3NYBWM0H',3.0);
INSERT INTO output_ledger VALUES('01MBB2SH0DC7HBAEDT0SJHP3AC',38.0);
INSERT INTO output_ledger VALUES('01MBB2SH23Y40STFZ88G0SSFBY',2.0);
INSERT INTO output_ledger VALUES('01MBB2SH3N3YVS4XWCTFMSGSMS',5.0);
INSERT INTO output_ledger VALUES('01MBB2SH459A1KQVBXKPS4FS3D',5.0);
CREATE TABLE IF NOT EXISTS "deliveries" (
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
  "sentAt" REAL, "channel" TEXT, "lane" TEXT NOT NULL DEFAULT '', "expiresAt" REAL NOT NULL DEFAULT 0, "digestOf" INTEGER, "failures" INTEGER, "project" TEXT NOT NULL DEFAULT 'default', "step" TEXT,
  PRIMARY KEY ("id")
);
INSERT INTO deliveries VALUES('01MBB2SH23Y40STFZ88G0SSFBZ','01MBB2SH1GSQSDY9KKGT60CRXV','webhook','hook','finish','sent',1,NULL,1798889587779.0,NULL,1798889587836.0,'hook','channel hook',1798975987779.0,NULL,NULL,'default',NULL);
INSERT INTO deliveries VALUES('01MBB2SH466421T9VEWGPHHS69','01MBB2SH2PYASBA5KWT2JMV191','email','ops@example.com','failure','pending',1,'Can''t send mail - all recipients were rejected: 451 Try again later',1798889587846.0,1798889592983.0,NULL,NULL,'ops@example.com',1798975987846.0,NULL,1,'default',NULL);
CREATE TABLE IF NOT EXISTS "harvests" (
  "runId" TEXT NOT NULL,
  "queue" TEXT NOT NULL,
  "endedAt" REAL NOT NULL,
  "heldUntil" REAL NOT NULL,
  PRIMARY KEY ("runId")
);
INSERT INTO harvests VALUES('01MBB2SGZGSP0AV1K7XP4PFR2Y','default',1798889587725.0,1798889588388.0);
CREATE TABLE IF NOT EXISTS "idempotency_keys" (
  "digest" TEXT NOT NULL,
  "runId" TEXT NOT NULL,
  "expiresAt" REAL NOT NULL,
  PRIMARY KEY ("digest")
);
INSERT INTO idempotency_keys VALUES('a0829fef6f3ab1b42b27d2abfe321c3c92c3acff060f8624a2559aa352c31972','01MBB2SGZGSP0AV1K7XP4PFR2Y',1799494387696.0);
CREATE TABLE IF NOT EXISTS "schedulers" (
  "id" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  "queues" TEXT NOT NULL,
  "wakeHost" TEXT NOT NULL,
  "wakePort" INTEGER NOT NULL,
  "draining" BOOLEAN NOT NULL,
  "startedAt" REAL NOT NULL,
  "aliveUntil" REAL NOT NULL, "about" TEXT,
  PRIMARY KEY ("id")
);
CREATE TABLE IF NOT EXISTS "sessions" (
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
INSERT INTO sessions VALUES('8KN33WmS5l0JHreY76QgEBpRKuryY10u','01MBB2SF94094JC1SJEJHS78FY','trivdVXMUDNI7qqkEdOwiT9AXynUcE2B','2027-02-01T11:33:05.981+00:00','127.0.0.1','node','2027-01-02T11:33:05.981+00:00','2027-01-02T11:33:05.981+00:00');
INSERT INTO sessions VALUES('QrbflKsqE5rg6PPqpZoUZvMUOqg4j9bR','01MBB2SFFNS5RJ6C1Q521R8XQR','f0GGI8oO8ZpisDcZR4KlFkaXnM8YOUhh','2027-02-01T11:33:06.169+00:00','127.0.0.1','node','2027-01-02T11:33:06.169+00:00','2027-01-02T11:33:06.169+00:00');
CREATE TABLE IF NOT EXISTS "accounts" (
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
INSERT INTO accounts VALUES('01MBB2SF9BMTA3111K3ZTNF2YY','01MBB2SF94094JC1SJEJHS78FY','01MBB2SF94094JC1SJEJHS78FY','credential','8d8546f548cbba7f3926ded4a85ff10a:7d100c1e02329c32ad1eb206b4cc41ca81e59b633d935b31c711fea058dd56e3ce59da56aaccceeda84d86f510719ef3121eb6a51543bef388bdb4c14a436204',NULL,NULL,NULL,NULL,NULL,NULL,'2027-01-02T11:33:05.963+00:00','2027-01-02T11:33:05.963+00:00');
INSERT INTO accounts VALUES('01MBB2SFFP5D1DTEQV7KND7D5Z','01MBB2SFFNS5RJ6C1Q521R8XQR','01MBB2SFFNS5RJ6C1Q521R8XQR','credential','8ec286258e39770ecaa1e160b5bd33c8:edd5508320640525ffefdb0cfd673494f0d276794cb8a98feaf1fd56cc47ef199f698e45144f0a0b6c8b53b79af8e37e6790ebd985aa541b152b53811d41b500',NULL,NULL,NULL,NULL,NULL,NULL,'2027-01-02T11:33:06.167+00:00','2027-01-02T11:33:06.167+00:00');
CREATE TABLE IF NOT EXISTS "verifications" (
  "id" TEXT NOT NULL,
  "identifier" TEXT NOT NULL,
  "value" TEXT NOT NULL,
  "expiresAt" DATETIME NOT NULL,
  "createdAt" DATETIME NOT NULL,
  "updatedAt" DATETIME NOT NULL,
  PRIMARY KEY ("id")
);
CREATE TABLE IF NOT EXISTS "lanes" (
  "id" TEXT NOT NULL,
  "notBefore" REAL NOT NULL DEFAULT 0,
  "busyUntil" REAL NOT NULL DEFAULT 0,
  "restedAt" REAL NOT NULL DEFAULT 0,
  PRIMARY KEY ("id")
);
INSERT INTO lanes VALUES('channel hook',0.0,0.0,0.0);
INSERT INTO lanes VALUES('ops@example.com',1798889592982.0,0.0,1798889647850.0);
CREATE TABLE IF NOT EXISTS "invitations" (
  "id" TEXT NOT NULL,
  "email" TEXT NOT NULL,
  "role" TEXT NOT NULL,
  "digest" TEXT NOT NULL,
  "createdBy" TEXT NOT NULL,
  "expiresAt" REAL NOT NULL, "project" TEXT,
  PRIMARY KEY ("id")
);
INSERT INTO invitations VALUES('01MBB2SFGABJGDM8N6P6S3KVDM','viewer@example.com','viewer','6593819a6feca20940ab5d0c7ae8ea16f9eb14780c4c578e878a4386bea483e7','BELFRY_ADMIN_TOKEN',1799494386186.0,NULL);
CREATE TABLE IF NOT EXISTS "audit" (
  "id" TEXT NOT NULL,
  "at" REAL NOT NULL,
  "actorKind" TEXT NOT NULL,
  "actor" TEXT NOT NULL,
  "topic" TEXT NOT NULL,
  "action" TEXT NOT NULL,
  "subject" TEXT NOT NULL,
  "taskId" TEXT,
  "version" INTEGER,
  "detail" TEXT, "project" TEXT NOT NULL DEFAULT 'default',
  PRIMARY KEY ("id")
);
INSERT INTO audit VALUES('01MBB2SF99X7K5P2GTW4G62VN5',1798889585961.0,'user','admin@example.com','user','user.join','admin@example.com',NULL,NULL,'{"changes":[{"path":"role","from":null,"to":"admin"}]}','');
INSERT INTO audit VALUES('01MBB2SFC86GVXBN3FZTSQPSF7',1798889586056.0,'token','BELFRY_ADMIN_TOKEN','user','user.invite','operator@example.com',NULL,NULL,'{"changes":[{"path":"role","from":null,"to":"operator"}]}','');
INSERT INTO audit VALUES('01MBB2SFFPM0BA1PA4N6QEHDCB',1798889586166.0,'user','operator@example.com','user','user.join','operator@example.com',NULL,NULL,'{"changes":[{"path":"role","from":null,"to":"operator"}]}','');
INSERT INTO audit VALUES('01MBB2SFGEKPMZDXSGR9ZQX1XJ',1798889586190.0,'token','BELFRY_ADMIN_TOKEN','user','user.invite','viewer@example.com',NULL,NULL,'{"changes":[{"path":"role","from":null,"to":"viewer"}]}','');
INSERT INTO audit VALUES('01MBB2SFGSF8QGMYWWSK8XE6CF',1798889586201.0,'token','BELFRY_ADMIN_TOKEN','token','token.create','deploy',NULL,NULL,'{"changes":[{"path":"role","from":null,"to":"admin"}]}','');
INSERT INTO audit VALUES('01MBB2SFH5PBTGRE0P1QJVYGTX',1798889586213.0,'token','BELFRY_ADMIN_TOKEN','secret','secret.set','WORD',NULL,NULL,NULL,'default');
INSERT INTO audit VALUES('01MBB2SFHGCAQQ95A0HBCKHKZH',1798889586224.0,'token','BELFRY_ADMIN_TOKEN','channel','channel.set','hook',NULL,NULL,'{"changes":[{"path":"kind","from":null,"to":"webhook"},{"path":"emails","from":null,"to":[]},{"path":"host","from":null,"to":"127.0.0.1:46189"},{"path":"signed","from":null,"to":true},{"path":"url","from":null,"to":"***"},{"path":"secret","from":null,"to":"***"}]}','default');
INSERT INTO audit VALUES('01MBB2SFJ4DSKG1DCPATEB7SPH',1798889586244.0,'token','BELFRY_ADMIN_TOKEN','channel','channel.set','team',NULL,NULL,'{"changes":[{"path":"kind","from":null,"to":"email"},{"path":"emails","from":null,"to":["team@example.com"]},{"path":"signed","from":null,"to":false}]}','default');
INSERT INTO audit VALUES('01MBB2SFJER8GCJG5FS1W0KAKZ',1798889586254.0,'token','BELFRY_ADMIN_TOKEN','instance','instance.recipients','',NULL,NULL,'{"changes":[{"path":"channels","from":[],"to":["team"]}]}','default');
INSERT INTO audit VALUES('01MBB2SFJQHF331938ZR4G1VWR',1798889586263.0,'token','BELFRY_ADMIN_TOKEN','project','project.set','other',NULL,NULL,'{"changes":[{"path":"queues","from":[],"to":["other"]}]}','');
INSERT INTO audit VALUES('01MBB2SFK4BCXZ08EXF9XCWR61',1798889586276.0,'token','BELFRY_ADMIN_TOKEN','project','project.member','operator@example.com',NULL,NULL,'{"changes":[{"path":"role","from":null,"to":"editor"}]}','other');
INSERT INTO audit VALUES('01MBB2SFKFSVYH6EFS36A1ZEB7',1798889586287.0,'token','BELFRY_ADMIN_TOKEN','secret','secret.set','WORD',NULL,NULL,NULL,'other');
INSERT INTO audit VALUES('01MBB2SFM063B96BK6B8JK5V29',1798889586304.0,'token','BELFRY_ADMIN_TOKEN','task','task.create','broken','01MBB2SFKZMY3XHEQ4195WHC0H',1,NULL,'other');
INSERT INTO audit VALUES('01MBB2SFN1WVVN7E2VRXRGYPDQ',1798889586337.0,'token','BELFRY_ADMIN_TOKEN','token','token.create','app',NULL,NULL,'{"changes":[{"path":"role","from":null,"to":"operator"},{"path":"tasks","from":null,"to":["broken"]}]}','other');
INSERT INTO audit VALUES('01MBB2SFNG8KRJ7GT581VNRETN',1798889586352.0,'token','BELFRY_ADMIN_TOKEN','user','user.group','staff',NULL,NULL,'{"changes":[{"path":"other","from":null,"to":"viewer"}]}','');
INSERT INTO audit VALUES('01MBB2SFPJ7BX3G05ME1CE1QK7',1798889586386.0,'token','BELFRY_ADMIN_TOKEN','task','task.create','备份','01MBB2SFPHYWBSH51A3H0VJYQ9',1,NULL,'default');
INSERT INTO audit VALUES('01MBB2SFPJ7BX3G05ME1CE1QK8',1798889586386.0,'token','BELFRY_ADMIN_TOKEN','task','task.create','broken','01MBB2SFPHYWBSH51A3H0VJYQA',1,NULL,'default');
INSERT INTO audit VALUES('01MBB2SFPJ7BX3G05ME1CE1QK9',1798889586386.0,'token','BELFRY_ADMIN_TOKEN','task','task.create','ping','01MBB2SFPHYWBSH51A3H0VJYQB',1,NULL,'default');
INSERT INTO audit VALUES('01MBB2SFPJ7BX3G05ME1CE1QKA',1798889586386.0,'token','BELFRY_ADMIN_TOKEN','task','task.create','patient','01MBB2SFPHYWBSH51A3H0VJYQC',1,NULL,'default');
INSERT INTO audit VALUES('01MBB2SFPJ7BX3G05ME1CE1QKB',1798889586386.0,'token','BELFRY_ADMIN_TOKEN','task','task.create','resize','01MBB2SFPHYWBSH51A3H0VJYQD',1,NULL,'default');
INSERT INTO audit VALUES('01MBB2SFQ386R0PCX4N3K280J1',1798889586403.0,'token','BELFRY_ADMIN_TOKEN','task','task.update','备份','01MBB2SFPHYWBSH51A3H0VJYQ9',2,'{"changes":[{"path":"remark","from":"the first version","to":""}]}','default');
INSERT INTO audit VALUES('01MBB2SFQ386R0PCX4N3K280J2',1798889586403.0,'token','BELFRY_ADMIN_TOKEN','task','task.update','broken','01MBB2SFPHYWBSH51A3H0VJYQA',2,'{"changes":[{"path":"remark","from":"the first version","to":""}]}','default');
INSERT INTO audit VALUES('01MBB2SFQ386R0PCX4N3K280J3',1798889586403.0,'token','BELFRY_ADMIN_TOKEN','task','task.update','ping','01MBB2SFPHYWBSH51A3H0VJYQB',2,'{"changes":[{"path":"remark","from":"the first version","to":""}]}','default');
INSERT INTO audit VALUES('01MBB2SFQ386R0PCX4N3K280J4',1798889586403.0,'token','BELFRY_ADMIN_TOKEN','task','task.update','patient','01MBB2SFPHYWBSH51A3H0VJYQC',2,'{"changes":[{"path":"remark","from":"the first version","to":""}]}','default');
INSERT INTO audit VALUES('01MBB2SFQ386R0PCX4N3K280J5',1798889586403.0,'token','BELFRY_ADMIN_TOKEN','task','task.update','resize','01MBB2SFPHYWBSH51A3H0VJYQD',2,'{"changes":[{"path":"remark","from":"the first version","to":""}]}','default');
INSERT INTO audit VALUES('01MBB2SFQV71RZV89PW7WTETJ7',1798889586427.0,'token','BELFRY_ADMIN_TOKEN','task','task.create','Rotate logs','01MBB2SFQTWGB6W4FND77A4MZC',1,NULL,'default');
INSERT INTO audit VALUES('01MBB2SFR76SCJ9M4QNEF0ZYBC',1798889586439.0,'token','BELFRY_ADMIN_TOKEN','task','task.snooze','Rotate logs','01MBB2SFQTWGB6W4FND77A4MZC',NULL,'{"changes":[{"path":"snoozedUntil","from":null,"to":"2027-01-02T12:33:06.437Z"}]}','default');
INSERT INTO audit VALUES('01MBB2SFRFHJJQH2BXQ8XT1QJ3',1798889586447.0,'token','BELFRY_ADMIN_TOKEN','task','task.create','task-1','01MBB2SFRFHJJQH2BXQ8XT1QJ2',1,NULL,'default');
INSERT INTO audit VALUES('01MBB2SFS0F1QBHA75250XBPJK',1798889586464.0,'token','BELFRY_ADMIN_TOKEN','run','run.submit','task-1','01MBB2SFRFHJJQH2BXQ8XT1QJ2',NULL,'{"runId":"01MBB2SFRYB9X3PXRFHDPDK6CT"}','default');
INSERT INTO audit VALUES('01MBB2SG00Y9VD87H5GND2Z07M',1798889586688.0,'token','BELFRY_ADMIN_TOKEN','task','task.delete','task-1','01MBB2SFRFHJJQH2BXQ8XT1QJ2',2,'{"changes":[{"path":"action.type","from":"shell","to":null},{"path":"action.command","from":"echo gone","to":null},{"path":"action.shell","from":"/bin/sh","to":null},{"path":"enabled","from":true,"to":null},{"path":"timeoutSeconds","from":3600,"to":null},{"path":"retries","from":0,"to":null},{"path":"retryIntervalSeconds","from":60,"to":null},{"path":"backoff","from":"fixed","to":null},{"path":"maxRetryIntervalSeconds","from":86400,"to":null},{"path":"notify.when","from":[],"to":null},{"path":"notify.keywords","from":[],"to":null},{"path":"notify.ignoreCase","from":false,"to":null},{"path":"notify.emails","from":[],"to":null},{"path":"notify.webhooks","from":[],"to":null},{"path":"notify.channels","from":[],"to":null},{"path":"notify.afterFailures","from":1,"to":null},{"path":"notify.repeat","from":true,"to":null},{"path":"notify.recovery","from":false,"to":null},{"path":"maxConcurrent","from":1,"to":null},{"path":"overlap","from":"skip","to":null},{"path":"catchUp.policy","from":"latest","to":null},{"path":"catchUp.graceSeconds","from":60,"to":null},{"path":"catchUp.limit","from":100,"to":null},{"path":"queue","from":"default","to":null},{"path":"priority","from":0,"to":null},{"path":"tags","from":[],"to":null},{"path":"remark","from":"","to":null},{"path":"timezone","from":"UTC","to":null}]}','default');
INSERT INTO audit VALUES('01MBB2SG09N66A1YHVGB32XFSK',1798889586697.0,'token','BELFRY_ADMIN_TOKEN','task','task.create','task-2','01MBB2SG09N66A1YHVGB32XFSJ',1,NULL,'default');
INSERT INTO audit VALUES('01MBB2SG0HM4GZTTHJ8T6MJGAS',1798889586705.0,'token','BELFRY_ADMIN_TOKEN','run','run.submit','task-2','01MBB2SG09N66A1YHVGB32XFSJ',NULL,'{"runId":"01MBB2SG0HM4GZTTHJ8T6MJGAR"}','default');
INSERT INTO audit VALUES('01MBB2SG2JA8J7M0089HNDJVTZ',1798889586770.0,'token','BELFRY_ADMIN_TOKEN','run','run.reject','task-2','01MBB2SG09N66A1YHVGB32XFSJ',NULL,'{"runId":"01MBB2SG0HM4GZTTHJ8T6MJGAR","changes":[{"path":"step","from":null,"to":"ask"},{"path":"comment","from":null,"to":"Not yet"}]}','default');
INSERT INTO audit VALUES('01MBB2SG311TV945G3R77C9ZAM',1798889586785.0,'token','BELFRY_ADMIN_TOKEN','run','run.resume','task-2','01MBB2SG09N66A1YHVGB32XFSJ',NULL,'{"runId":"01MBB2SG2ZX2NMZQZMN7YS8YKW","changes":[{"path":"resumedFrom","from":null,"to":"01MBB2SG0HM4GZTTHJ8T6MJGAR"}]}','default');
INSERT INTO audit VALUES('01MBB2SG3RBJG6W715J8G9K2NK',1798889586808.0,'token','BELFRY_ADMIN_TOKEN','calendar','calendar.set','work',NULL,NULL,'{"changes":[{"path":"weekend","from":null,"to":["sat","sun"]},{"path":"holidays","from":null,"to":["2999-01-01"]},{"path":"workdays","from":null,"to":["2999-01-05"]}]}','default');
INSERT INTO audit VALUES('01MBB2SG41SXH97T750PJ1JPC8',1798889586817.0,'token','BELFRY_ADMIN_TOKEN','pool','pool.set','slow',NULL,NULL,'{"changes":[{"path":"slots","from":null,"to":1},{"path":"rate.count","from":null,"to":1},{"path":"rate.seconds","from":null,"to":86400}]}','default');
INSERT INTO audit VALUES('01MBB2SG4JWWJ3EQ91RSR5A6CQ',1798889586834.0,'token','BELFRY_ADMIN_TOKEN','task','task.create','task-3','01MBB2SG4HZSCX8QQ5PFF9D7RX',1,NULL,'default');
INSERT INTO audit VALUES('01MBB2SG4XWG6B337G2N44H636',1798889586845.0,'token','BELFRY_ADMIN_TOKEN','run','run.submit','task-3','01MBB2SG4HZSCX8QQ5PFF9D7RX',NULL,'{"runId":"01MBB2SG4WXMAGYTGJ295CY8HD"}','default');
INSERT INTO audit VALUES('01MBB2SG63GV7Y9ESDQGT6999C',1798889586883.0,'token','BELFRY_ADMIN_TOKEN','run','run.submit','task-3','01MBB2SG4HZSCX8QQ5PFF9D7RX',NULL,'{"count":2}','default');
INSERT INTO audit VALUES('01MBB2SG6EBBZ94X2W4NWV6SZA',1798889586894.0,'token','BELFRY_ADMIN_TOKEN','window','window.set','long',NULL,NULL,'{"changes":[{"path":"from","from":null,"to":"2020-01-01T00:00:00Z"},{"path":"to","from":null,"to":"2999-01-01T00:00:00Z"},{"path":"tasks","from":null,"to":["held"]},{"path":"tags","from":null,"to":[]},{"path":"queues","from":null,"to":[]},{"path":"policy","from":null,"to":"hold"},{"path":"timezone","from":null,"to":"UTC"}]}','default');
INSERT INTO audit VALUES('01MBB2SG6PXC1E7XHVFHZAXNAS',1798889586902.0,'token','BELFRY_ADMIN_TOKEN','task','task.create','held','01MBB2SG6N39NMJB42GY54T35S',1,NULL,'default');
INSERT INTO audit VALUES('01MBB2SG6X8TW5NJMCFHCXWDBJ',1798889586909.0,'token','BELFRY_ADMIN_TOKEN','run','run.submit','held','01MBB2SG6N39NMJB42GY54T35S',NULL,'{"runId":"01MBB2SG6X8TW5NJMCFHCXWDBH"}','default');
INSERT INTO audit VALUES('01MBB2SG7AJT7K7C3NSXE08GJK',1798889586922.0,'token','BELFRY_ADMIN_TOKEN','task','task.create','hooked','01MBB2SG7AJT7K7C3NSXE08GJJ',1,NULL,'default');
INSERT INTO audit VALUES('01MBB2SG8F4VZ8DV1QTB8PXF7N',1798889586959.0,'system','hook','run','run.submit','hooked','01MBB2SG7AJT7K7C3NSXE08GJJ',NULL,'{"runId":"01MBB2SG8E8GDMC9GAKNVHZXKA"}','default');
INSERT INTO audit VALUES('01MBB2SG8SHKMA4QRV027Q49W1',1798889586969.0,'token','BELFRY_ADMIN_TOKEN','task','task.create','watched','01MBB2SG8RGGCHQHRBZFJ314YZ',1,NULL,'default');
INSERT INTO audit VALUES('01MBB2SGR3G475CGGE8ZRCP14A',1798889587459.0,'token','BELFRY_ADMIN_TOKEN','run','run.submit','patient','01MBB2SFPHYWBSH51A3H0VJYQC',NULL,'{"runId":"01MBB2SGR3G475CGGE8ZRCP149"}','default');
INSERT INTO audit VALUES('01MBB2SGZHTJRBJ77CT8ARF3B9',1798889587697.0,'token','BELFRY_ADMIN_TOKEN','run','run.submit','备份','01MBB2SFPHYWBSH51A3H0VJYQ9',NULL,'{"runId":"01MBB2SGZGSP0AV1K7XP4PFR2Y"}','default');
INSERT INTO audit VALUES('01MBB2SH1GSQSDY9KKGT60CRXW',1798889587760.0,'token','BELFRY_ADMIN_TOKEN','run','run.submit','ping','01MBB2SFPHYWBSH51A3H0VJYQB',NULL,'{"runId":"01MBB2SH1GSQSDY9KKGT60CRXV"}','default');
INSERT INTO audit VALUES('01MBB2SH2QXS3XZRFR3BWJB0K7',1798889587799.0,'token','BELFRY_ADMIN_TOKEN','run','run.submit','broken','01MBB2SFPHYWBSH51A3H0VJYQA',NULL,'{"runId":"01MBB2SH2PYASBA5KWT2JMV191"}','default');
INSERT INTO audit VALUES('01MBB2SH5CWY471W8R95QVCCQR',1798889587884.0,'token','BELFRY_ADMIN_TOKEN','run','run.submit','resize','01MBB2SFPHYWBSH51A3H0VJYQD',NULL,'{"runId":"01MBB2SH5CWY471W8R95QVCCQQ"}','default');
INSERT INTO audit VALUES('01MBB2SH5K0BW9Y143QQQ35VPH',1798889587891.0,'token','BELFRY_ADMIN_TOKEN','run','run.cancel','resize','01MBB2SFPHYWBSH51A3H0VJYQD',NULL,'{"runId":"01MBB2SH5CWY471W8R95QVCCQQ"}','default');
INSERT INTO audit VALUES('01MBB2SH5SDTYDMJK4S0292X4V',1798889587897.0,'token','BELFRY_ADMIN_TOKEN','run','run.submit','resize','01MBB2SFPHYWBSH51A3H0VJYQD',NULL,'{"runId":"01MBB2SH5SDTYDMJK4S0292X4T"}','default');
INSERT INTO audit VALUES('01MBB2SH65GH7ZNYN5BJJ878DC',1798889587909.0,'token','BELFRY_ADMIN_TOKEN','queue','queue.pause','images',NULL,NULL,NULL,'default');
INSERT INTO audit VALUES('01MBB2SH9QYXPRDQZT2HNBB9B6',1798889588023.0,'token','BELFRY_ADMIN_TOKEN','instance','instance.pause','',NULL,NULL,NULL,'');
CREATE TABLE IF NOT EXISTS "executors" (
  "id" TEXT NOT NULL,
  "queue" TEXT NOT NULL,
  "about" TEXT NOT NULL,
  "state" TEXT NOT NULL,
  "beat" REAL NOT NULL,
  "ticket" REAL NOT NULL DEFAULT 0,
  "seenAt" REAL NOT NULL,
  "aliveUntil" REAL NOT NULL,
  PRIMARY KEY ("id")
);
INSERT INTO executors VALUES('example-host:19422:3145f15f/far','far','{"host":"example-host","version":"0.1.0","actions":["shell","http","module"],"slots":{"shell":64,"http":500},"level":2}','gone',664.0,2.0,1798889587660.0,0.0);
CREATE TABLE IF NOT EXISTS "paused_queues" (
  "name" TEXT NOT NULL,
  PRIMARY KEY ("name")
);
INSERT INTO paused_queues VALUES('images');
CREATE TABLE IF NOT EXISTS "users" (
  "id" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  "email" TEXT NOT NULL,
  "emailVerified" BOOLEAN NOT NULL DEFAULT false,
  "image" TEXT,
  "createdAt" DATETIME NOT NULL,
  "updatedAt" DATETIME NOT NULL,
  "role" TEXT NOT NULL, "providerGroups" TEXT, "twoFactorEnabled" BOOLEAN NOT NULL DEFAULT false,
  PRIMARY KEY ("id")
);
INSERT INTO users VALUES('01MBB2SF94094JC1SJEJHS78FY','admin@example.com','admin@example.com',0,NULL,'2027-01-02T11:33:05.956+00:00','2027-01-02T11:33:05.956+00:00','admin',NULL,0);
INSERT INTO users VALUES('01MBB2SFFNS5RJ6C1Q521R8XQR','operator@example.com','operator@example.com',0,NULL,'2027-01-02T11:33:06.165+00:00','2027-01-02T11:33:06.165+00:00','operator',NULL,0);
CREATE TABLE IF NOT EXISTS "api_tokens" (
  "id" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  "digest" TEXT NOT NULL,
  "hint" TEXT NOT NULL,
  "createdAt" REAL NOT NULL,
  "lastUsedAt" REAL,
  "role" TEXT NOT NULL,
  "expiresAt" REAL,
  "createdBy" TEXT, "project" TEXT, "tasks" TEXT,
  PRIMARY KEY ("id")
);
INSERT INTO api_tokens VALUES('01MBB2SFGR7QR9ZMV160C36PYB','deploy','d1be8a58882c196366c5343a802b74a821a9e165965eefe1f56a46f53fc5275f','HBLw',1798889586200.0,NULL,'admin',NULL,'BELFRY_ADMIN_TOKEN',NULL,NULL);
INSERT INTO api_tokens VALUES('01MBB2SFMZTJXED317EZ0DZGB7','app','afc939b161b90652a768356d219eff463724d37819c19200ab5d7ce8b5a127e6','1U9c',1798889586335.0,NULL,'operator',NULL,'BELFRY_ADMIN_TOKEN','other','["broken"]');
CREATE TABLE IF NOT EXISTS "projects" (
  "name" TEXT NOT NULL,
  "defaultRecipients" TEXT,
  PRIMARY KEY ("name")
);
INSERT INTO projects VALUES('default','{"emails":[],"channels":["team"]}');
INSERT INTO projects VALUES('other',NULL);
CREATE TABLE IF NOT EXISTS "project_queues" (
  "name" TEXT NOT NULL,
  "project" TEXT NOT NULL,
  "place" INTEGER NOT NULL,
  PRIMARY KEY ("name")
);
INSERT INTO project_queues VALUES('other','other',0);
CREATE TABLE IF NOT EXISTS "members" (
  "project" TEXT NOT NULL,
  "userId" TEXT NOT NULL,
  "role" TEXT NOT NULL,
  PRIMARY KEY ("project", "userId")
);
INSERT INTO members VALUES('other','01MBB2SFFNS5RJ6C1Q521R8XQR','editor');
CREATE TABLE IF NOT EXISTS "secrets" (
  "name" TEXT NOT NULL,
  "sealed" TEXT NOT NULL,
  "updatedAt" REAL NOT NULL,
  "project" TEXT NOT NULL DEFAULT 'default',
  PRIMARY KEY ("project", "name")
);
INSERT INTO secrets VALUES('WORD','ky0smvAKtFO0SYI3ZNm+SAxm27XDlIrqRnNdqM72xHJl0jAoRXngknuCtB8w',1798889586209.0,'default');
INSERT INTO secrets VALUES('WORD','NFNBkF4/pcQ84wUfH6cJyuQTPXGD08O7B6FLApqbB5BwpAar6ZwTNADQvlo=',1798889586286.0,'other');
CREATE TABLE IF NOT EXISTS "channels" (
  "name" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "target" TEXT NOT NULL,
  "sealed" TEXT,
  "lastError" TEXT,
  "lastErrorAt" REAL,
  "lastSentAt" REAL,
  "updatedAt" REAL NOT NULL,
  "project" TEXT NOT NULL DEFAULT 'default',
  PRIMARY KEY ("project", "name")
);
INSERT INTO channels VALUES('hook','webhook','{"emails":[],"host":"127.0.0.1:46189","signed":true}','PS9I2DvbSCyYuLLAx65VRiZzgJUOlbJWONDxxSFEvPyPr5c3L884mmD6q7Gg6XXI9D4N3DMcUJ667GoFx/CcKJ361HKvPdqF6f5gpZiGtr6XyfzM2Q/i76rt6yA9VbyboTJ5wX/chztD2uPJ5UcDBXftdEWiM2TFL6ARH4qB',NULL,NULL,1798889587834.0,1798889586220.0,'default');
INSERT INTO channels VALUES('team','email','{"emails":["team@example.com"],"host":null,"signed":false}',NULL,NULL,NULL,NULL,1798889586240.0,'default');
CREATE TABLE IF NOT EXISTS "counters" (
  "writer" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  "amount" REAL NOT NULL,
  "project" TEXT NOT NULL DEFAULT 'default',
  PRIMARY KEY ("project", "writer", "name")
);
INSERT INTO counters VALUES('01MBB2SE2AFJXPNAPQEXA5K71Q','duration 0.5',1.0,'default');
INSERT INTO counters VALUES('01MBB2SE2AFJXPNAPQEXA5K71Q','duration ms',233.0,'default');
INSERT INTO counters VALUES('01MBB2SE2AFJXPNAPQEXA5K71Q','lateness 0.05',1.0,'default');
INSERT INTO counters VALUES('01MBB2SE2AFJXPNAPQEXA5K71Q','lateness ms',41.0,'default');
INSERT INTO counters VALUES('01MBB2SE2AFJXPNAPQEXA5K71Q','runs succeeded',4.0,'default');
INSERT INTO counters VALUES('01MBB2SENY4296Z69ZK8DH8Q6G','duration 0.1',1.0,'default');
INSERT INTO counters VALUES('01MBB2SENY4296Z69ZK8DH8Q6G','duration ms',60.0,'default');
INSERT INTO counters VALUES('01MBB2SENY4296Z69ZK8DH8Q6G','lateness 0.01',1.0,'default');
INSERT INTO counters VALUES('01MBB2SENY4296Z69ZK8DH8Q6G','lateness ms',7.0,'default');
INSERT INTO counters VALUES('01MBB2SENY4296Z69ZK8DH8Q6G','runs failed',1.0,'default');
INSERT INTO counters VALUES('01MBB2SE2AFJXPNAPQEXA5K71Q','duration 0.1',4.0,'default');
INSERT INTO counters VALUES('01MBB2SE2AFJXPNAPQEXA5K71Q','lateness 0.01',4.0,'default');
INSERT INTO counters VALUES('01MBB2SENY4296Z69ZK8DH8Q6G','runs succeeded',1.0,'default');
INSERT INTO counters VALUES('01MBB2SE2AFJXPNAPQEXA5K71Q','deliveries sent',1.0,'default');
INSERT INTO counters VALUES('01MBB2SE2AFJXPNAPQEXA5K71Q','runs failed',1.0,'default');
INSERT INTO counters VALUES('01MBB2SENY4296Z69ZK8DH8Q6G','runs cancelled',1.0,'default');
INSERT INTO counters VALUES('01MBB2SE2AFJXPNAPQEXA5K71Q','delivery errors',1.0,'default');
INSERT INTO counters VALUES('01MBB2SENY4296Z69ZK8DH8Q6G','trial writes',1.0,'default');
CREATE TABLE IF NOT EXISTS "tallies" (
  "slot" REAL NOT NULL,
  "writer" TEXT NOT NULL,
  "state" TEXT NOT NULL,
  "lateness" INTEGER NOT NULL,
  "runs" REAL NOT NULL,
  "project" TEXT NOT NULL DEFAULT 'default',
  PRIMARY KEY ("project", "slot", "writer", "state", "lateness")
);
INSERT INTO tallies VALUES(1798889400000.0,'01MBB2SE2AFJXPNAPQEXA5K71Q','succeeded',16,1.0,'default');
INSERT INTO tallies VALUES(1798889400000.0,'01MBB2SENY4296Z69ZK8DH8Q6G','failed',11,1.0,'default');
INSERT INTO tallies VALUES(1798889400000.0,'01MBB2SE2AFJXPNAPQEXA5K71Q','succeeded',12,1.0,'default');
INSERT INTO tallies VALUES(1798889400000.0,'01MBB2SENY4296Z69ZK8DH8Q6G','succeeded',-1,1.0,'default');
INSERT INTO tallies VALUES(1798889400000.0,'01MBB2SE2AFJXPNAPQEXA5K71Q','succeeded',9,2.0,'default');
INSERT INTO tallies VALUES(1798889400000.0,'01MBB2SE2AFJXPNAPQEXA5K71Q','failed',12,1.0,'default');
INSERT INTO tallies VALUES(1798889400000.0,'01MBB2SENY4296Z69ZK8DH8Q6G','cancelled',-1,1.0,'default');
CREATE TABLE IF NOT EXISTS "group_roles" (
  "id" TEXT NOT NULL,
  "groupName" TEXT NOT NULL,
  "project" TEXT,
  "role" TEXT NOT NULL,
  PRIMARY KEY ("id")
);
INSERT INTO group_roles VALUES('01MBB2SFNFB1M70QH3WAA8RW38','staff','other','viewer');
CREATE TABLE IF NOT EXISTS "two_factors" (
  "id" TEXT NOT NULL,
  "userId" TEXT NOT NULL,
  "secret" TEXT NOT NULL,
  "backupCodes" TEXT NOT NULL,
  "verified" BOOLEAN NOT NULL,
  "failedVerificationCount" INTEGER NOT NULL DEFAULT 0,
  "lockedUntil" DATETIME,
  PRIMARY KEY ("id")
);
CREATE TABLE IF NOT EXISTS "task_versions" (
  "taskId" TEXT NOT NULL,
  "version" INTEGER NOT NULL,
  "queue" TEXT NOT NULL,
  "definition" TEXT NOT NULL,
  PRIMARY KEY ("taskId", "version")
);
INSERT INTO task_versions VALUES('01MBB2SG09N66A1YHVGB32XFSJ',1,'default','{"name":"task-2","action":{"type":"workflow","steps":[{"name":"each","action":{"type":"shell","command":"echo \"$BELFRY_PAYLOAD\" > \"$BELFRY_RESULT\"","shell":"/bin/sh"},"forEach":[1,2]},{"name":"ask","needs":["each"],"approval":{"role":"operator","bySomeoneElse":false,"message":"Ship {{params.what}}?"}}]},"parameters":[{"name":"what","type":"string","default":"it"}],"cron":null,"enabled":true,"timeoutSeconds":0,"retries":0,"retryIntervalSeconds":60,"backoff":"fixed","maxRetryIntervalSeconds":86400,"notify":{"when":[],"keywords":[],"ignoreCase":false,"emails":[],"webhooks":[],"channels":[],"afterFailures":1,"repeat":true,"recovery":false,"useDefaults":false},"maxConcurrent":1,"overlap":"skip","catchUp":{"policy":"latest","graceSeconds":60,"limit":100},"spread":null,"queue":"default","priority":0,"tags":[],"remark":"","timezone":"UTC"}');
CREATE TABLE IF NOT EXISTS "steps" (
  "id" TEXT NOT NULL,
  "runId" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  "state" TEXT NOT NULL,
  "reason" TEXT,
  "startedAt" REAL,
  "finishedAt" REAL,
  "needsLeft" INTEGER NOT NULL,
  "afterFailure" BOOLEAN NOT NULL DEFAULT false,
  "afterSuccess" BOOLEAN NOT NULL DEFAULT false,
  "childId" TEXT,
  "items" TEXT,
  "total" INTEGER,
  "made" INTEGER NOT NULL DEFAULT 0,
  "ended" INTEGER NOT NULL DEFAULT 0,
  "failed" INTEGER NOT NULL DEFAULT 0,
  "result" TEXT,
  "absences" TEXT,
  "earlierId" TEXT,
  "isKept" BOOLEAN NOT NULL DEFAULT false,
  "message" TEXT,
  "askedIn" TEXT,
  "decidedBy" TEXT,
  "comment" TEXT,
  PRIMARY KEY ("id")
);
INSERT INTO steps VALUES('01MBB2SG0TV9K7VGC3TBBXKG6C','01MBB2SG0HM4GZTTHJ8T6MJGAR','each','succeeded',NULL,1798889586714.0,1798889586738.0,0,0,0,NULL,'{"values":[1,2],"kept":[],"unfinished":[]}',2,2,2,0,'[1,2]',NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO steps VALUES('01MBB2SG0TV9K7VGC3TBBXKG6D','01MBB2SG0HM4GZTTHJ8T6MJGAR','ask','failed','{"code":"pair","args":{"first":{"code":"rejected_by","args":{"name":"BELFRY_ADMIN_TOKEN"}},"second":"Not yet"}}',1798889586738.0,1798889586771.0,0,0,1,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0,'Ship it?',NULL,'token BELFRY_ADMIN_TOKEN','Not yet');
INSERT INTO steps VALUES('01MBB2SG0TV9K7VGC3TBBXKG6E','01MBB2SG0HM4GZTTHJ8T6MJGAR','','waiting',NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO steps VALUES('01MBB2SG302NNACQJ05KR7S9KV','01MBB2SG2ZX2NMZQZMN7YS8YKW','each','succeeded',NULL,NULL,1798889586791.0,0,0,0,NULL,NULL,2,0,2,0,NULL,NULL,'01MBB2SG0TV9K7VGC3TBBXKG6C',1,NULL,NULL,NULL,NULL);
INSERT INTO steps VALUES('01MBB2SG302NNACQJ05KR7S9KW','01MBB2SG2ZX2NMZQZMN7YS8YKW','ask','running',NULL,1798889586792.0,NULL,0,0,1,NULL,NULL,NULL,0,0,0,NULL,NULL,'01MBB2SG0TV9K7VGC3TBBXKG6D',0,'Ship it?','default',NULL,NULL);
INSERT INTO steps VALUES('01MBB2SG302NNACQJ05KR7S9KX','01MBB2SG2ZX2NMZQZMN7YS8YKW','','waiting',NULL,NULL,NULL,1,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL);
CREATE TABLE IF NOT EXISTS "signals" (
  "id" TEXT NOT NULL,
  "runId" TEXT NOT NULL,
  "dueAt" REAL NOT NULL,
  "step" TEXT,
  "childId" TEXT,
  PRIMARY KEY ("id")
);
CREATE TABLE IF NOT EXISTS "resumes" (
  "runId" TEXT NOT NULL,
  "earlierId" TEXT NOT NULL,
  "requesters" TEXT NOT NULL,
  PRIMARY KEY ("runId")
);
INSERT INTO resumes VALUES('01MBB2SG2ZX2NMZQZMN7YS8YKW','01MBB2SG0HM4GZTTHJ8T6MJGAR','[{"kind":"token","name":"BELFRY_ADMIN_TOKEN"}]');
CREATE TABLE IF NOT EXISTS "rules" (
  "id" TEXT NOT NULL,
  "project" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  "version" TEXT NOT NULL,
  "definition" TEXT NOT NULL,
  "source" TEXT,
  "endsAt" REAL,
  "updatedAt" REAL NOT NULL,
  PRIMARY KEY ("id")
);
INSERT INTO rules VALUES('01MBB2SG3QRHBQ0WHVZM085NB4','default','calendar','work','01MBB2SG3PAJGVY6KRRQ7BAXPD','{"weekend":["sat","sun"],"holidays":["2999-01-01"],"workdays":["2999-01-05"],"knownUntil":null}',NULL,32503593600000.0,1798889586807.0);
INSERT INTO rules VALUES('01MBB2SG41SXH97T750PJ1JPC7','default','pool','slow','01MBB2SG40ZJBHZR4W30GREJ1J','{"slots":1,"rate":{"count":1,"seconds":86400}}',NULL,NULL,1798889586817.0);
INSERT INTO rules VALUES('01MBB2SG6EBBZ94X2W4NWV6SZ9','default','window','long','01MBB2SG6BBF44X1GTDRXXSJ1C','{"from":"2020-01-01T00:00:00Z","to":"2999-01-01T00:00:00Z","tasks":["held"],"tags":[],"queues":[],"policy":"hold","timezone":"UTC"}',NULL,32472144000000.0,1798889586894.0);
CREATE TABLE IF NOT EXISTS "calendar_versions" (
  "id" TEXT NOT NULL,
  "ruleId" TEXT NOT NULL,
  "definition" TEXT NOT NULL,
  "isOutdated" BOOLEAN NOT NULL DEFAULT false,
  PRIMARY KEY ("id")
);
INSERT INTO calendar_versions VALUES('01MBB2SG3PAJGVY6KRRQ7BAXPD','01MBB2SG3QRHBQ0WHVZM085NB4','{"weekend":["sat","sun"],"holidays":["2999-01-01"],"workdays":["2999-01-05"],"knownUntil":null}',0);
CREATE TABLE IF NOT EXISTS "pool_starts" (
  "ruleId" TEXT NOT NULL,
  "upTo" REAL NOT NULL,
  "starts" INTEGER NOT NULL,
  "at" REAL NOT NULL,
  PRIMARY KEY ("ruleId", "upTo")
);
INSERT INTO pool_starts VALUES('01MBB2SG41SXH97T750PJ1JPC7',1.0,1,1798889586852.0);
CREATE TABLE IF NOT EXISTS "endpoints" (
  "id" TEXT NOT NULL,
  "project" TEXT NOT NULL,
  "digest" TEXT NOT NULL,
  "sealed" TEXT NOT NULL,
  PRIMARY KEY ("id")
);
INSERT INTO endpoints VALUES('01MBB2SG7AJT7K7C3NSXE08GJJ','default','4c34c11ebd6759b518d872ff41fe321c596f99637a59c2d88a650aa1374df475','8ZLG/fEhzWvTiJXTPgfjoKM9ZGMMEl2/vEbBYNO4tBSMnH/XkdgCyAP2F48LN1dEcSaSYwB0LBxNCv4Ef+63RulIWFc=');
INSERT INTO endpoints VALUES('01MBB2SG8RGGCHQHRBZFJ314YZ','default','a0c31f5638e3df53b00563b5a96410e47424b7fe8d8373db8d9f30e25e493bbc','FkschulrZu5W/D1naJxGNBZXhlLFAatcWKRQX4DA9ZTHfZUTgXAprj3Q55iR4w8HT1me5L6OJrVIaXA+1mlQWlOZSkg=');
CREATE TABLE IF NOT EXISTS "hook_deliveries" (
  "id" TEXT NOT NULL,
  "taskId" TEXT NOT NULL,
  "isVerified" BOOLEAN NOT NULL,
  "at" REAL NOT NULL,
  "status" INTEGER NOT NULL,
  "event" TEXT,
  "senderId" TEXT,
  "runId" TEXT,
  "reason" TEXT NOT NULL,
  PRIMARY KEY ("id")
);
INSERT INTO hook_deliveries VALUES('01MBB2SG8HDR0TTGGYV3HPN4SD','01MBB2SG7AJT7K7C3NSXE08GJJ',1,1798889586961.0,202,NULL,NULL,'01MBB2SG8E8GDMC9GAKNVHZXKA','{"code":"hook_queued"}');
CREATE TABLE IF NOT EXISTS "heartbeats" (
  "id" TEXT NOT NULL,
  "pingedAt" REAL,
  "coveredTo" REAL NOT NULL,
  "heldTo" REAL NOT NULL,
  "checkAt" REAL,
  "isSilent" BOOLEAN NOT NULL,
  "lastEnd" TEXT,
  "log" TEXT,
  PRIMARY KEY ("id")
);
INSERT INTO heartbeats VALUES('01MBB2SG8RGGCHQHRBZFJ314YZ',1798889586979.0,1798889586979.0,0.0,32472176460000.0,0,NULL,NULL);
CREATE TABLE IF NOT EXISTS "progress" (
  "runId" TEXT NOT NULL,
  "attempt" INTEGER NOT NULL,
  "fraction" REAL,
  "message" TEXT,
  PRIMARY KEY ("runId", "attempt")
);
CREATE TABLE IF NOT EXISTS "start_marks" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "reservation" TEXT NOT NULL,
  "executor" TEXT NOT NULL,
  "startedAt" REAL NOT NULL,
  "runs" TEXT NOT NULL
);
CREATE INDEX "tasks_planAt_idx" ON "tasks" ("planAt");
CREATE INDEX "tasks_activeQueue_idx" ON "tasks" ("activeQueue");
CREATE UNIQUE INDEX "runs_taskId_occurrence_key" ON "runs" ("taskId", "occurrence");
CREATE INDEX "runs_claim_idx" ON "runs" ("stage", "queue", "slotKind", "priority", "dueAt", "id", "taskId");
CREATE INDEX "runs_live_idx" ON "runs" ("taskKey", "state", "stage", "priority", "dueAt", "id");
CREATE INDEX "runs_state_id_idx" ON "runs" ("state", "id");
CREATE INDEX "runs_queue_id_idx" ON "runs" ("queue", "id");
CREATE INDEX "runs_readyAt_idx" ON "runs" ("readyAt");
CREATE INDEX "runs_pickUpAt_taskId_idx" ON "runs" ("pickUpAt", "taskId");
CREATE INDEX "deliveries_runId_idx" ON "deliveries" ("runId");
CREATE INDEX "harvests_queue_endedAt_runId_idx" ON "harvests" ("queue", "endedAt", "runId");
CREATE INDEX "idempotency_keys_runId_idx" ON "idempotency_keys" ("runId");
CREATE INDEX "idempotency_keys_expiresAt_idx" ON "idempotency_keys" ("expiresAt");
CREATE UNIQUE INDEX "sessions_token_key" ON "sessions" ("token");
CREATE INDEX "sessions_userId_idx" ON "sessions" ("userId");
CREATE INDEX "accounts_userId_idx" ON "accounts" ("userId");
CREATE INDEX "verifications_identifier_idx" ON "verifications" ("identifier");
CREATE INDEX "tasks_slowMs_idx" ON "tasks" ("slowMs");
CREATE INDEX "tasks_waitMs_idx" ON "tasks" ("waitMs");
CREATE INDEX "deliveries_nextTryAt_lane_kind_idx" ON "deliveries" ("nextTryAt", "lane", "kind");
CREATE INDEX "deliveries_lane_nextTryAt_idx" ON "deliveries" ("lane", "nextTryAt");
CREATE UNIQUE INDEX "invitations_digest_key" ON "invitations" ("digest");
CREATE INDEX "audit_taskId_version_idx" ON "audit" ("taskId", "version");
CREATE INDEX "tasks_reviseFrom_idx" ON "tasks" ("reviseFrom");
CREATE UNIQUE INDEX "users_email_key" ON "users" ("email");
CREATE UNIQUE INDEX "api_tokens_digest_key" ON "api_tokens" ("digest");
CREATE INDEX "audit_taskId_topic_id_idx" ON "audit" ("taskId", "topic", "id");
CREATE INDEX "members_userId_idx" ON "members" ("userId");
CREATE UNIQUE INDEX "tasks_project_liveName_key" ON "tasks" ("project", "liveName");
CREATE INDEX "tasks_project_id_idx" ON "tasks" ("project", "id");
CREATE INDEX "deliveries_project_id_idx" ON "deliveries" ("project", "id");
CREATE INDEX "deliveries_project_state_id_idx" ON "deliveries" ("project", "state", "id");
CREATE INDEX "audit_project_topic_id_idx" ON "audit" ("project", "topic", "id");
CREATE INDEX "audit_project_actor_topic_id_idx" ON "audit" ("project", "actor", "topic", "id");
CREATE UNIQUE INDEX "two_factors_userId_key" ON "two_factors" ("userId");
CREATE INDEX "tasks_project_type_idx" ON "tasks" ("project", "type");
CREATE UNIQUE INDEX "runs_parentId_step_itemIndex_key" ON "runs" ("parentId", "step", "itemIndex");
CREATE INDEX "runs_taskId_isPart_id_idx" ON "runs" ("taskId", "isPart", "id");
CREATE INDEX "runs_project_isPart_id_idx" ON "runs" ("project", "isPart", "id");
CREATE INDEX "task_versions_queue_idx" ON "task_versions" ("queue");
CREATE UNIQUE INDEX "steps_runId_name_key" ON "steps" ("runId", "name");
CREATE INDEX "steps_askedIn_id_idx" ON "steps" ("askedIn", "id");
CREATE INDEX "signals_dueAt_idx" ON "signals" ("dueAt");
CREATE INDEX "signals_runId_idx" ON "signals" ("runId");
CREATE UNIQUE INDEX "resumes_earlierId_key" ON "resumes" ("earlierId");
CREATE INDEX "runs_gate_idx" ON "runs" ("gate", "priority", "dueAt", "id") WHERE "gate" IS NOT NULL;
CREATE INDEX "runs_turn_idx" ON "runs" ("turn", "turnAt", "id") WHERE "turn" IS NOT NULL;
CREATE INDEX "tasks_calendarVersion_idx" ON "tasks" ("calendarVersion");
CREATE UNIQUE INDEX "rules_kind_project_name_key" ON "rules" ("kind", "project", "name");
CREATE INDEX "calendar_versions_ruleId_idx" ON "calendar_versions" ("ruleId");
CREATE INDEX "calendar_versions_isOutdated_idx" ON "calendar_versions" ("isOutdated");
CREATE INDEX "pool_starts_ruleId_at_upTo_idx" ON "pool_starts" ("ruleId", "at", "upTo");
CREATE UNIQUE INDEX "endpoints_digest_key" ON "endpoints" ("digest");
CREATE INDEX "hook_deliveries_taskId_isVerified_id_idx" ON "hook_deliveries" ("taskId", "isVerified", "id");
CREATE INDEX "heartbeats_checkAt_idx" ON "heartbeats" ("checkAt");
COMMIT;
