/*M!999999\- enable the sandbox mode */ 
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `_prisma_migrations` (
  `id` varchar(36) NOT NULL,
  `checksum` varchar(64) NOT NULL,
  `finished_at` datetime DEFAULT NULL,
  `migration_name` varchar(255) NOT NULL,
  `logs` text DEFAULT NULL,
  `rolled_back_at` datetime DEFAULT NULL,
  `started_at` datetime NOT NULL DEFAULT current_timestamp(),
  `applied_steps_count` int(11) NOT NULL DEFAULT 0,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `_prisma_migrations` VALUES
('10a0ebc0-0203-4e7b-958c-0d549e4544df','ba53097381c08f983f241082827eae37d26565285eb56b6ae923c691e2a0d8ce','2027-01-02 11:33:09','0008_rules',NULL,NULL,'2027-01-02 11:33:09',1),
('1b918898-ae61-4e8d-b7a8-c74aed3331fe','9a47629d56f288dd4d3bbc601e72aa4d3d7b622d0c96e0a6fc6e3f9391c8942f','2027-01-02 11:33:09','0006_sign_on',NULL,NULL,'2027-01-02 11:33:09',1),
('32b20335-dcaf-419f-8b02-8947aaa84622','26456e1544818ef51f7e247dc3ba1bc1b54740c917220ad4b131a80a08301684','2027-01-02 11:33:09','0010_repair',NULL,NULL,'2027-01-02 11:33:09',1),
('6c51489b-dd1e-4ec7-a029-9ae7ab4c9a94','5b8f6c30c7d0f31845e8dbc6b124c572f8b727c699971e661e63d39bd7c958f0','2027-01-02 11:33:09','0004_isolation',NULL,NULL,'2027-01-02 11:33:09',1),
('b3226e87-8aa6-4291-b9c5-57dc19d6c396','00b9997d95aab862a7cd0aa4d5b35dc413709e15b9c60ac13bb75f6b545b7327','2027-01-02 11:33:09','0005_projects',NULL,NULL,'2027-01-02 11:33:09',1),
('b86a2244-da65-46f2-83f1-7af4357ea3e2','0dff586d544f24e7ca0fb398856a64d6d99836aa02a581cbdd33da2241ffb410','2027-01-02 11:33:09','0009_endpoints',NULL,NULL,'2027-01-02 11:33:09',1),
('ca14e4a5-2759-4300-a548-caa1a7cfd8b2','1d8e60f7bf8a19de6565307eeb7fa81dd7b4af935a76e358015f8c4dc9c6e3ca','2027-01-02 11:33:09','0011_reservations',NULL,NULL,'2027-01-02 11:33:09',1),
('d32d873c-383e-4f1d-b31e-dc872c26c7d2','6dee9601d0a9723d6b4c59b70948fb2459b972ee080b75405281bc18be143a7c','2027-01-02 11:33:09','0003_fleet',NULL,NULL,'2027-01-02 11:33:09',1),
('e1245696-e7c5-45e5-912b-959ed1bcd73c','b3eef7e496643577dd22136676847e91eca281edb9f4e1453d11cfd0c12dab96','2027-01-02 11:33:09','0002_team',NULL,NULL,'2027-01-02 11:33:09',1),
('e494abdf-8675-4898-8918-52ef8324677d','14c66200868483f5237c675f2d971bbc41d5ba2f5cb75771c4dcc6fe9b729767','2027-01-02 11:33:09','0001_init',NULL,NULL,'2027-01-02 11:33:09',1),
('fb464434-bbeb-4087-91fc-a98503a13de5','80a8232da1952decb9f038d2dd58967fbbec9f8f5f663903dcf69b226384cc5a','2027-01-02 11:33:09','0007_workflows',NULL,NULL,'2027-01-02 11:33:09',1);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `accounts` (
  `id` varchar(64) NOT NULL,
  `userId` varchar(64) NOT NULL,
  `accountId` varchar(255) NOT NULL,
  `providerId` varchar(255) NOT NULL,
  `password` text DEFAULT NULL,
  `accessToken` text DEFAULT NULL,
  `refreshToken` text DEFAULT NULL,
  `idToken` text DEFAULT NULL,
  `accessTokenExpiresAt` datetime(3) DEFAULT NULL,
  `refreshTokenExpiresAt` datetime(3) DEFAULT NULL,
  `scope` text DEFAULT NULL,
  `createdAt` datetime(3) NOT NULL,
  `updatedAt` datetime(3) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `accounts_userId_idx` (`userId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `accounts` VALUES
('01MBB2SKXPFVE0J375H5J6K1ZE','01MBB2SKX1Q0RARK7N127X9Y88','01MBB2SKX1Q0RARK7N127X9Y88','credential','7749424d233619cf5debfba2a0d0d1ef:6dfea15d2f4ba09a0fda85bafdeba59b94c23880a09bad49199eeacaa81da3869dfd2fab404ba4f0470926ed00b10df5b3adbb9eca45fb3176820b035223b275',NULL,NULL,NULL,NULL,NULL,NULL,'2027-01-02 11:33:10.710','2027-01-02 11:33:10.710'),
('01MBB2SM4P2ZKZBX32R8AX1HN9','01MBB2SM4J3KXV4W0RY0TBME8E','01MBB2SM4J3KXV4W0RY0TBME8E','credential','4d7d17f6ebbcd804e40358f720a08cf0:82c1e1c9b12f5035c955b685edb585ae1bfb3c50f258b2dd5ab2555bd13bf2e9bceb8f6d569c7e9a5a9eb152297200d16d62ce67fbdb084984677ffc572d03fb',NULL,NULL,NULL,NULL,NULL,NULL,'2027-01-02 11:33:10.934','2027-01-02 11:33:10.934');
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `api_tokens` (
  `id` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `name` varchar(128) NOT NULL,
  `digest` char(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `hint` varchar(8) NOT NULL,
  `createdAt` double NOT NULL,
  `lastUsedAt` double DEFAULT NULL,
  `role` varchar(16) NOT NULL,
  `expiresAt` double DEFAULT NULL,
  `createdBy` varchar(255) DEFAULT NULL,
  `project` varchar(64) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  `tasks` text DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `api_tokens_digest_key` (`digest`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `api_tokens` VALUES
('01MBB2SM6AQZGR6PYT6DJBQ4Y8','deploy','0d7909ac45a7dda91d986d3338593fd62c5c27b7e75cf18b6bcda89ac6e30d62','2IAE',1798889590986,NULL,'admin',NULL,'BELFRY_ADMIN_TOKEN',NULL,NULL),
('01MBB2SMDQ7FQ4V32190ZX7CTE','app','5ab6b23ba186b884664999d8cab0ee74cfc03bc82684bd5d771c37d580e66451','6DCY',1798889591223,NULL,'operator',NULL,'BELFRY_ADMIN_TOKEN','other','[\"broken\"]');
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `attempts` (
  `runId` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `number` int(11) NOT NULL,
  `state` varchar(16) NOT NULL,
  `startedAt` double NOT NULL,
  `finishedAt` double NOT NULL,
  `executor` varchar(128) NOT NULL,
  `exitCode` int(11) DEFAULT NULL,
  `httpStatus` int(11) DEFAULT NULL,
  `error` text DEFAULT NULL,
  `outputBytes` double NOT NULL,
  `outputTruncated` tinyint(1) NOT NULL,
  `keptBytes` int(11) NOT NULL DEFAULT 0,
  `matchedKeywords` mediumtext DEFAULT NULL,
  `lateOutcome` varchar(16) DEFAULT NULL,
  `cpuSeconds` double DEFAULT NULL,
  `peakMemoryBytes` double DEFAULT NULL,
  PRIMARY KEY (`runId`,`number`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `attempts` VALUES
('01MBB2SMQK0KM7HZJ79DBY9VME',1,'succeeded',1798889591612,1798889591734,'example-host:19453:8dch',0,NULL,NULL,5,0,5,NULL,NULL,0,NULL),
('01MBB2SN1V9RJHGCF0178C39TX',1,'succeeded',1798889591880,1798889591903,'example-host:19453:8dch',0,NULL,NULL,0,0,0,NULL,NULL,0,NULL),
('01MBB2SN1V9RJHGCF0178C39TY',1,'succeeded',1798889591880,1798889591898,'example-host:19453:8dch',0,NULL,NULL,0,0,0,NULL,NULL,0,NULL),
('01MBB2SNBDC4193A2YJW4RGZJ0',1,'succeeded',1798889592184,1798889592200,'example-host:19453:8dch',0,NULL,NULL,0,0,0,NULL,NULL,0,NULL),
('01MBB2SNKQVA9PK30EMH2QZ0D5',1,'succeeded',1798889592439,1798889592439,'',0,NULL,NULL,9,0,9,NULL,NULL,NULL,NULL),
('01MBB2SP2JS3324WPCZNTGVENP',1,'failed',1798889592980,1798889593003,'example-host:19603:bd6ded51/far',1,NULL,'{\"code\":\"exit_code\",\"args\":{\"code\":1}}',3,0,3,NULL,NULL,0,NULL),
('01MBB2SP8GJ6AWQQP3NM89AN2P',1,'succeeded',1798889593118,1798889593134,'example-host:19453:8dch',0,NULL,NULL,38,0,38,NULL,NULL,0,NULL),
('01MBB2SPAJC3AB8FDK5G3KXZDC',1,'succeeded',1798889593178,1798889593211,'example-host:19453:8dch',NULL,200,NULL,2,0,2,NULL,NULL,NULL,NULL),
('01MBB2SPDJAMN4RAY57N40BDQ6',1,'failed',1798889593302,1798889593334,'example-host:19453:8dch',3,NULL,'{\"code\":\"exit_code\",\"args\":{\"code\":3}}',5,0,5,NULL,NULL,0,NULL),
('01MBB2SPDJAMN4RAY57N40BDQ6',2,'failed',1798889593353,1798889593371,'example-host:19453:8dch',3,NULL,'{\"code\":\"exit_code\",\"args\":{\"code\":3}}',5,0,5,NULL,NULL,0,NULL);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `audit` (
  `id` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `at` double NOT NULL,
  `actorKind` varchar(16) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `actor` varchar(255) NOT NULL,
  `topic` varchar(16) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `action` varchar(32) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `subject` varchar(255) NOT NULL,
  `taskId` char(26) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  `version` int(11) DEFAULT NULL,
  `detail` longtext DEFAULT NULL,
  `project` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL DEFAULT 'default',
  PRIMARY KEY (`id`),
  KEY `audit_taskId_version_idx` (`taskId`,`version`),
  KEY `audit_taskId_topic_id_idx` (`taskId`,`topic`,`id`),
  KEY `audit_project_topic_id_idx` (`project`,`topic`,`id`),
  KEY `audit_project_actor_topic_id_idx` (`project`,`actor`,`topic`,`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `audit` VALUES
('01MBB2SKXH8B08KBE2BKD2DWWC',1798889590705,'user','admin@example.com','user','user.join','admin@example.com',NULL,NULL,'{\"changes\":[{\"path\":\"role\",\"from\":null,\"to\":\"admin\"}]}',''),
('01MBB2SM12XX1Y79BPPCPX52B5',1798889590818,'token','BELFRY_ADMIN_TOKEN','user','user.invite','operator@example.com',NULL,NULL,'{\"changes\":[{\"path\":\"role\",\"from\":null,\"to\":\"operator\"}]}',''),
('01MBB2SM4MN8GR0TK77BX4M0VT',1798889590932,'user','operator@example.com','user','user.join','operator@example.com',NULL,NULL,'{\"changes\":[{\"path\":\"role\",\"from\":null,\"to\":\"operator\"}]}',''),
('01MBB2SM5NST07K94DW0DCDXPS',1798889590965,'token','BELFRY_ADMIN_TOKEN','user','user.invite','viewer@example.com',NULL,NULL,'{\"changes\":[{\"path\":\"role\",\"from\":null,\"to\":\"viewer\"}]}',''),
('01MBB2SM6DJ37V1MS03DFTQ9JF',1798889590989,'token','BELFRY_ADMIN_TOKEN','token','token.create','deploy',NULL,NULL,'{\"changes\":[{\"path\":\"role\",\"from\":null,\"to\":\"admin\"}]}',''),
('01MBB2SM7ND3M5VS9R1HXFD0DT',1798889591029,'token','BELFRY_ADMIN_TOKEN','secret','secret.set','WORD',NULL,NULL,NULL,'default'),
('01MBB2SM8NTPZ44A2C4Z00RD80',1798889591061,'token','BELFRY_ADMIN_TOKEN','channel','channel.set','hook',NULL,NULL,'{\"changes\":[{\"path\":\"kind\",\"from\":null,\"to\":\"webhook\"},{\"path\":\"emails\",\"from\":null,\"to\":[]},{\"path\":\"host\",\"from\":null,\"to\":\"127.0.0.1:46189\"},{\"path\":\"signed\",\"from\":null,\"to\":true},{\"path\":\"url\",\"from\":null,\"to\":\"***\"},{\"path\":\"secret\",\"from\":null,\"to\":\"***\"}]}','default'),
('01MBB2SM9E7S82XV6CBR9A9GDQ',1798889591086,'token','BELFRY_ADMIN_TOKEN','channel','channel.set','team',NULL,NULL,'{\"changes\":[{\"path\":\"kind\",\"from\":null,\"to\":\"email\"},{\"path\":\"emails\",\"from\":null,\"to\":[\"team@example.com\"]},{\"path\":\"signed\",\"from\":null,\"to\":false}]}','default'),
('01MBB2SMA5MGA6EK8CXY1ZWVF9',1798889591109,'token','BELFRY_ADMIN_TOKEN','instance','instance.recipients','',NULL,NULL,'{\"changes\":[{\"path\":\"channels\",\"from\":[],\"to\":[\"team\"]}]}','default'),
('01MBB2SMAVR4EEMZSK6HTW29BA',1798889591131,'token','BELFRY_ADMIN_TOKEN','project','project.set','other',NULL,NULL,'{\"changes\":[{\"path\":\"queues\",\"from\":[],\"to\":[\"other\"]}]}',''),
('01MBB2SMBRC4KCSJ25C8P3VMS6',1798889591160,'token','BELFRY_ADMIN_TOKEN','project','project.member','operator@example.com',NULL,NULL,'{\"changes\":[{\"path\":\"role\",\"from\":null,\"to\":\"editor\"}]}','other'),
('01MBB2SMCADVPJXJR33TPV1R8X',1798889591178,'token','BELFRY_ADMIN_TOKEN','secret','secret.set','WORD',NULL,NULL,NULL,'other'),
('01MBB2SMCS6YD6MM41GRKZJ7CP',1798889591193,'token','BELFRY_ADMIN_TOKEN','task','task.create','broken','01MBB2SMCR3RDWPGPJQVWMXV5Y',1,NULL,'other'),
('01MBB2SMDYGQTJBPG20V6CG2N6',1798889591230,'token','BELFRY_ADMIN_TOKEN','token','token.create','app',NULL,NULL,'{\"changes\":[{\"path\":\"role\",\"from\":null,\"to\":\"operator\"},{\"path\":\"tasks\",\"from\":null,\"to\":[\"broken\"]}]}','other'),
('01MBB2SMET50DH3FQQVF8XHZWE',1798889591258,'token','BELFRY_ADMIN_TOKEN','user','user.group','staff',NULL,NULL,'{\"changes\":[{\"path\":\"other\",\"from\":null,\"to\":\"viewer\"}]}',''),
('01MBB2SMH2VDB477XFX0JJB8W3',1798889591330,'token','BELFRY_ADMIN_TOKEN','task','task.create','备份','01MBB2SMGTNC4PS6SH4W9J9NHZ',1,NULL,'default'),
('01MBB2SMH2VDB477XFX0JJB8W4',1798889591330,'token','BELFRY_ADMIN_TOKEN','task','task.create','broken','01MBB2SMGTNC4PS6SH4W9J9NJ0',1,NULL,'default'),
('01MBB2SMH2VDB477XFX0JJB8W5',1798889591330,'token','BELFRY_ADMIN_TOKEN','task','task.create','ping','01MBB2SMGTNC4PS6SH4W9J9NJ1',1,NULL,'default'),
('01MBB2SMH2VDB477XFX0JJB8W6',1798889591330,'token','BELFRY_ADMIN_TOKEN','task','task.create','patient','01MBB2SMGTNC4PS6SH4W9J9NJ2',1,NULL,'default'),
('01MBB2SMH2VDB477XFX0JJB8W7',1798889591330,'token','BELFRY_ADMIN_TOKEN','task','task.create','resize','01MBB2SMGTNC4PS6SH4W9J9NJ3',1,NULL,'default'),
('01MBB2SMJDFHMV2JW9ND3H68GZ',1798889591373,'token','BELFRY_ADMIN_TOKEN','task','task.update','备份','01MBB2SMGTNC4PS6SH4W9J9NHZ',2,'{\"changes\":[{\"path\":\"remark\",\"from\":\"the first version\",\"to\":\"\"}]}','default'),
('01MBB2SMJDFHMV2JW9ND3H68H0',1798889591373,'token','BELFRY_ADMIN_TOKEN','task','task.update','broken','01MBB2SMGTNC4PS6SH4W9J9NJ0',2,'{\"changes\":[{\"path\":\"remark\",\"from\":\"the first version\",\"to\":\"\"}]}','default'),
('01MBB2SMJDFHMV2JW9ND3H68H1',1798889591373,'token','BELFRY_ADMIN_TOKEN','task','task.update','ping','01MBB2SMGTNC4PS6SH4W9J9NJ1',2,'{\"changes\":[{\"path\":\"remark\",\"from\":\"the first version\",\"to\":\"\"}]}','default'),
('01MBB2SMJDFHMV2JW9ND3H68H2',1798889591373,'token','BELFRY_ADMIN_TOKEN','task','task.update','patient','01MBB2SMGTNC4PS6SH4W9J9NJ2',2,'{\"changes\":[{\"path\":\"remark\",\"from\":\"the first version\",\"to\":\"\"}]}','default'),
('01MBB2SMJDFHMV2JW9ND3H68H3',1798889591373,'token','BELFRY_ADMIN_TOKEN','task','task.update','resize','01MBB2SMGTNC4PS6SH4W9J9NJ3',2,'{\"changes\":[{\"path\":\"remark\",\"from\":\"the first version\",\"to\":\"\"}]}','default'),
('01MBB2SMKSWPFWDCH9TS9Q9KJ5',1798889591417,'token','BELFRY_ADMIN_TOKEN','task','task.create','Rotate logs','01MBB2SMKSWPFWDCH9TS9Q9KJ4',1,NULL,'default'),
('01MBB2SMMG8282B8PKKFSKSQWG',1798889591440,'token','BELFRY_ADMIN_TOKEN','task','task.snooze','Rotate logs','01MBB2SMKSWPFWDCH9TS9Q9KJ4',NULL,'{\"changes\":[{\"path\":\"snoozedUntil\",\"from\":null,\"to\":\"2027-01-02T12:33:11.432Z\"}]}','default'),
('01MBB2SMP3JHQ63WTYVQZ8ABSB',1798889591491,'token','BELFRY_ADMIN_TOKEN','task','task.create','task-1','01MBB2SMNSK93X98PCFPDJ39GM',1,NULL,'default'),
('01MBB2SMQNB7H80JBFZQN1D2C3',1798889591541,'token','BELFRY_ADMIN_TOKEN','run','run.submit','task-1','01MBB2SMNSK93X98PCFPDJ39GM',NULL,'{\"runId\":\"01MBB2SMQK0KM7HZJ79DBY9VME\"}','default'),
('01MBB2SMZBXHD8G3TVASEYVPVG',1798889591787,'token','BELFRY_ADMIN_TOKEN','task','task.delete','task-1','01MBB2SMNSK93X98PCFPDJ39GM',2,'{\"changes\":[{\"path\":\"action.type\",\"from\":\"shell\",\"to\":null},{\"path\":\"action.command\",\"from\":\"echo gone\",\"to\":null},{\"path\":\"action.shell\",\"from\":\"/bin/sh\",\"to\":null},{\"path\":\"enabled\",\"from\":true,\"to\":null},{\"path\":\"timeoutSeconds\",\"from\":3600,\"to\":null},{\"path\":\"retries\",\"from\":0,\"to\":null},{\"path\":\"retryIntervalSeconds\",\"from\":60,\"to\":null},{\"path\":\"backoff\",\"from\":\"fixed\",\"to\":null},{\"path\":\"maxRetryIntervalSeconds\",\"from\":86400,\"to\":null},{\"path\":\"notify.when\",\"from\":[],\"to\":null},{\"path\":\"notify.keywords\",\"from\":[],\"to\":null},{\"path\":\"notify.ignoreCase\",\"from\":false,\"to\":null},{\"path\":\"notify.emails\",\"from\":[],\"to\":null},{\"path\":\"notify.webhooks\",\"from\":[],\"to\":null},{\"path\":\"notify.channels\",\"from\":[],\"to\":null},{\"path\":\"notify.afterFailures\",\"from\":1,\"to\":null},{\"path\":\"notify.repeat\",\"from\":true,\"to\":null},{\"path\":\"notify.recovery\",\"from\":false,\"to\":null},{\"path\":\"maxConcurrent\",\"from\":1,\"to\":null},{\"path\":\"overlap\",\"from\":\"skip\",\"to\":null},{\"path\":\"catchUp.policy\",\"from\":\"latest\",\"to\":null},{\"path\":\"catchUp.graceSeconds\",\"from\":60,\"to\":null},{\"path\":\"catchUp.limit\",\"from\":100,\"to\":null},{\"path\":\"queue\",\"from\":\"default\",\"to\":null},{\"path\":\"priority\",\"from\":0,\"to\":null},{\"path\":\"tags\",\"from\":[],\"to\":null},{\"path\":\"remark\",\"from\":\"\",\"to\":null},{\"path\":\"timezone\",\"from\":\"UTC\",\"to\":null}]}','default'),
('01MBB2SMZRQK8ARZ8081K0A2HC',1798889591800,'token','BELFRY_ADMIN_TOKEN','task','task.create','task-2','01MBB2SMZQR0T5DYW013QP1291',1,NULL,'default'),
('01MBB2SN0BXYJEJFND50PJ0DXS',1798889591819,'token','BELFRY_ADMIN_TOKEN','run','run.submit','task-2','01MBB2SMZQR0T5DYW013QP1291',NULL,'{\"runId\":\"01MBB2SN0996K1QTDEPJX7D25N\"}','default'),
('01MBB2SN52MCCRSEZ8MFJ6DBR9',1798889591970,'token','BELFRY_ADMIN_TOKEN','run','run.reject','task-2','01MBB2SMZQR0T5DYW013QP1291',NULL,'{\"runId\":\"01MBB2SN0996K1QTDEPJX7D25N\",\"changes\":[{\"path\":\"step\",\"from\":null,\"to\":\"ask\"},{\"path\":\"comment\",\"from\":null,\"to\":\"Not yet\"}]}','default'),
('01MBB2SN6GS0V8MABVY1R6212Q',1798889592016,'token','BELFRY_ADMIN_TOKEN','run','run.resume','task-2','01MBB2SMZQR0T5DYW013QP1291',NULL,'{\"runId\":\"01MBB2SN6DZ0ZV08KG5DYBSTZN\",\"changes\":[{\"path\":\"resumedFrom\",\"from\":null,\"to\":\"01MBB2SN0996K1QTDEPJX7D25N\"}]}','default'),
('01MBB2SN8SKBXRPCFCC12B0EKF',1798889592089,'token','BELFRY_ADMIN_TOKEN','calendar','calendar.set','work',NULL,NULL,'{\"changes\":[{\"path\":\"weekend\",\"from\":null,\"to\":[\"sat\",\"sun\"]},{\"path\":\"holidays\",\"from\":null,\"to\":[\"2999-01-01\"]},{\"path\":\"workdays\",\"from\":null,\"to\":[\"2999-01-05\"]}]}','default'),
('01MBB2SN9H5T9SKYQZAAXP46M7',1798889592113,'token','BELFRY_ADMIN_TOKEN','pool','pool.set','slow',NULL,NULL,'{\"changes\":[{\"path\":\"slots\",\"from\":null,\"to\":1},{\"path\":\"rate.count\",\"from\":null,\"to\":1},{\"path\":\"rate.seconds\",\"from\":null,\"to\":86400}]}','default'),
('01MBB2SNAZJBG05D75AYN3B820',1798889592159,'token','BELFRY_ADMIN_TOKEN','task','task.create','task-3','01MBB2SNAY9YM5JP17TQ07N6TE',1,NULL,'default'),
('01MBB2SNBF3X8QHH7MWFET4CS3',1798889592175,'token','BELFRY_ADMIN_TOKEN','run','run.submit','task-3','01MBB2SNAY9YM5JP17TQ07N6TE',NULL,'{\"runId\":\"01MBB2SNBDC4193A2YJW4RGZJ0\"}','default'),
('01MBB2SNDRGGVAE94MHZWC07QX',1798889592248,'token','BELFRY_ADMIN_TOKEN','run','run.submit','task-3','01MBB2SNAY9YM5JP17TQ07N6TE',NULL,'{\"count\":2}','default'),
('01MBB2SNEQR9KWPP66CGDPFHCC',1798889592279,'token','BELFRY_ADMIN_TOKEN','window','window.set','long',NULL,NULL,'{\"changes\":[{\"path\":\"from\",\"from\":null,\"to\":\"2020-01-01T00:00:00Z\"},{\"path\":\"to\",\"from\":null,\"to\":\"2999-01-01T00:00:00Z\"},{\"path\":\"tasks\",\"from\":null,\"to\":[\"held\"]},{\"path\":\"tags\",\"from\":null,\"to\":[]},{\"path\":\"queues\",\"from\":null,\"to\":[]},{\"path\":\"policy\",\"from\":null,\"to\":\"hold\"},{\"path\":\"timezone\",\"from\":null,\"to\":\"UTC\"}]}','default'),
('01MBB2SNFFPXTFWDDKSDZ4JCNC',1798889592303,'token','BELFRY_ADMIN_TOKEN','task','task.create','held','01MBB2SNFEWT19P0ZCZKEMGTHW',1,NULL,'default'),
('01MBB2SNG42Y85VQ6Y7KJGZEEX',1798889592324,'token','BELFRY_ADMIN_TOKEN','run','run.submit','held','01MBB2SNFEWT19P0ZCZKEMGTHW',NULL,'{\"runId\":\"01MBB2SNG2JMR992RABFHGBB5C\"}','default'),
('01MBB2SNHHV12TXK0P24QTWK47',1798889592369,'token','BELFRY_ADMIN_TOKEN','task','task.create','hooked','01MBB2SNHFT6X8DTRYHEDA5R94',1,NULL,'default'),
('01MBB2SNJK4Y931G6BTVEHJ977',1798889592403,'system','hook','run','run.submit','hooked','01MBB2SNHFT6X8DTRYHEDA5R94',NULL,'{\"runId\":\"01MBB2SNJK4Y931G6BTVEHJ976\"}','default'),
('01MBB2SNJXNMAMN33VYK8PQR56',1798889592413,'token','BELFRY_ADMIN_TOKEN','task','task.create','watched','01MBB2SNJXNMAMN33VYK8PQR55',1,NULL,'default'),
('01MBB2SP2K439MJ8ZZ85AG8GSD',1798889592915,'token','BELFRY_ADMIN_TOKEN','run','run.submit','patient','01MBB2SMGTNC4PS6SH4W9J9NJ2',NULL,'{\"runId\":\"01MBB2SP2JS3324WPCZNTGVENP\"}','default'),
('01MBB2SP8JY6J4QGCF7PXW5ST2',1798889593106,'token','BELFRY_ADMIN_TOKEN','run','run.submit','备份','01MBB2SMGTNC4PS6SH4W9J9NHZ',NULL,'{\"runId\":\"01MBB2SP8GJ6AWQQP3NM89AN2P\"}','default'),
('01MBB2SPAKAGAV2YSMTDDPESM1',1798889593171,'token','BELFRY_ADMIN_TOKEN','run','run.submit','ping','01MBB2SMGTNC4PS6SH4W9J9NJ1',NULL,'{\"runId\":\"01MBB2SPAJC3AB8FDK5G3KXZDC\"}','default'),
('01MBB2SPDKQCVFXK18Y1ETHJDQ',1798889593267,'token','BELFRY_ADMIN_TOKEN','run','run.submit','broken','01MBB2SMGTNC4PS6SH4W9J9NJ0',NULL,'{\"runId\":\"01MBB2SPDJAMN4RAY57N40BDQ6\"}','default'),
('01MBB2SPK6XRQ2K9JG34Z9SVA4',1798889593446,'token','BELFRY_ADMIN_TOKEN','run','run.submit','resize','01MBB2SMGTNC4PS6SH4W9J9NJ3',NULL,'{\"runId\":\"01MBB2SPK5RM2PSRF8XYRRPH7N\"}','default'),
('01MBB2SPMAHKK01Y1DZFKJ8YS1',1798889593482,'token','BELFRY_ADMIN_TOKEN','run','run.cancel','resize','01MBB2SMGTNC4PS6SH4W9J9NJ3',NULL,'{\"runId\":\"01MBB2SPK5RM2PSRF8XYRRPH7N\"}','default'),
('01MBB2SPN64J47GE24D5V0QEH3',1798889593510,'token','BELFRY_ADMIN_TOKEN','run','run.submit','resize','01MBB2SMGTNC4PS6SH4W9J9NJ3',NULL,'{\"runId\":\"01MBB2SPN47HT2YZ41PBSP9ZJE\"}','default'),
('01MBB2SPQ0YBP66KG79E2N8MPC',1798889593568,'token','BELFRY_ADMIN_TOKEN','queue','queue.pause','images',NULL,NULL,NULL,'default'),
('01MBB2SPR0ZRFJ84F9E5AYRD9Y',1798889593600,'token','BELFRY_ADMIN_TOKEN','instance','instance.pause','',NULL,NULL,NULL,'');
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `calendar_versions` (
  `id` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `ruleId` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `definition` mediumtext NOT NULL,
  `isOutdated` tinyint(1) NOT NULL DEFAULT 0,
  PRIMARY KEY (`id`),
  KEY `calendar_versions_ruleId_idx` (`ruleId`),
  KEY `calendar_versions_isOutdated_idx` (`isOutdated`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `calendar_versions` VALUES
('01MBB2SN8G9W1Y7JNX047H8MVN','01MBB2SN8P3TNBHPKHQQ3GFFZ8','{\"weekend\":[\"sat\",\"sun\"],\"holidays\":[\"2999-01-01\"],\"workdays\":[\"2999-01-05\"],\"knownUntil\":null}',0);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `channels` (
  `name` varchar(64) NOT NULL,
  `kind` varchar(16) NOT NULL,
  `target` text NOT NULL,
  `sealed` text DEFAULT NULL,
  `lastError` text DEFAULT NULL,
  `lastErrorAt` double DEFAULT NULL,
  `lastSentAt` double DEFAULT NULL,
  `updatedAt` double NOT NULL,
  `project` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL DEFAULT 'default',
  PRIMARY KEY (`project`,`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `channels` VALUES
('hook','webhook','{\"emails\":[],\"host\":\"127.0.0.1:46189\",\"signed\":true}','my/ZyCHTizJcN8IWHjwcXheaFG46Bsx+U5jTmYcEPyzUnhpocZMzTspFYsulCMmOG0ddaHyC1iOh4pmhPIlRlcwL4a4Kvi2ksMFqZZUXvApT7/V3YP1mgsWh0liRRksR+5LGzs2/LYPfqwMG0R1DAZsTawfKbogUXiSL23t7',NULL,NULL,1798889593350,1798889591052,'default'),
('team','email','{\"emails\":[\"team@example.com\"],\"host\":null,\"signed\":false}',NULL,NULL,NULL,NULL,1798889591083,'default');
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `counters` (
  `writer` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `name` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `amount` double NOT NULL,
  `project` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL DEFAULT 'default',
  PRIMARY KEY (`project`,`writer`,`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `counters` VALUES
('01MBB2SJ3F6E9TX5M7XBWR1E0F','deliveries sent',1,'default'),
('01MBB2SJ3F6E9TX5M7XBWR1E0F','delivery errors',1,'default'),
('01MBB2SJ3F6E9TX5M7XBWR1E0F','duration 0.1',4,'default'),
('01MBB2SJ3F6E9TX5M7XBWR1E0F','duration 0.5',1,'default'),
('01MBB2SJ3F6E9TX5M7XBWR1E0F','duration ms',256,'default'),
('01MBB2SJ3F6E9TX5M7XBWR1E0F','lateness 0.01',1,'default'),
('01MBB2SJ3F6E9TX5M7XBWR1E0F','lateness 0.05',3,'default'),
('01MBB2SJ3F6E9TX5M7XBWR1E0F','lateness 0.1',1,'default'),
('01MBB2SJ3F6E9TX5M7XBWR1E0F','lateness ms',142,'default'),
('01MBB2SJ3F6E9TX5M7XBWR1E0F','runs failed',1,'default'),
('01MBB2SJ3F6E9TX5M7XBWR1E0F','runs succeeded',4,'default'),
('01MBB2SK48A5R27F8DNJW8K605','duration 0.5',1,'default'),
('01MBB2SK48A5R27F8DNJW8K605','duration ms',129,'default'),
('01MBB2SK48A5R27F8DNJW8K605','lateness 0.05',1,'default'),
('01MBB2SK48A5R27F8DNJW8K605','lateness ms',33,'default'),
('01MBB2SK48A5R27F8DNJW8K605','runs cancelled',1,'default'),
('01MBB2SK48A5R27F8DNJW8K605','runs failed',1,'default'),
('01MBB2SK48A5R27F8DNJW8K605','runs succeeded',1,'default'),
('01MBB2SK48A5R27F8DNJW8K605','trial writes',1,'default');
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `deliveries` (
  `id` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `runId` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `kind` varchar(16) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `recipient` text NOT NULL,
  `event` varchar(16) NOT NULL,
  `state` varchar(16) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `tries` int(11) NOT NULL DEFAULT 0,
  `lastError` text DEFAULT NULL,
  `createdAt` double NOT NULL,
  `nextTryAt` double DEFAULT NULL,
  `sentAt` double DEFAULT NULL,
  `channel` varchar(64) DEFAULT NULL,
  `lane` varchar(255) NOT NULL DEFAULT '',
  `expiresAt` double NOT NULL DEFAULT 0,
  `digestOf` int(11) DEFAULT NULL,
  `failures` int(11) DEFAULT NULL,
  `project` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL DEFAULT 'default',
  `step` varchar(64) DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `deliveries_runId_idx` (`runId`),
  KEY `deliveries_nextTryAt_lane_kind_idx` (`nextTryAt`,`lane`,`kind`),
  KEY `deliveries_lane_nextTryAt_idx` (`lane`,`nextTryAt`),
  KEY `deliveries_project_id_idx` (`project`,`id`),
  KEY `deliveries_project_state_id_idx` (`project`,`state`,`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `deliveries` VALUES
('01MBB2SPC5APX9FV98VNBQWTZJ','01MBB2SPAJC3AB8FDK5G3KXZDC','webhook','hook','finish','sent',1,NULL,1798889593221,NULL,1798889593355,'hook','channel hook',1798975993221,NULL,NULL,'default',NULL),
('01MBB2SPH517Q78ZFR7ENGSX25','01MBB2SPDJAMN4RAY57N40BDQ6','email','ops@example.com','failure','pending',1,'Can\'t send mail - all recipients were rejected: 451 Try again later',1798889593381,1798889598567,NULL,NULL,'ops@example.com',1798975993381,NULL,1,'default',NULL);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `endpoints` (
  `id` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `project` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `digest` char(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `sealed` text NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `endpoints_digest_key` (`digest`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `endpoints` VALUES
('01MBB2SNHFT6X8DTRYHEDA5R94','default','c1371087a46ecbec80a75bfd102721a551cccb70dbf9b8ef88b56bdcfac58500','G4AN/ZDNyA2O+74olBxht3PhJvuA3S74MqsoE/eWualigQo7u+IDnW1f+ik5FkcrTTAgqKWBIV6qf0wYzapqj14lfSo='),
('01MBB2SNJXNMAMN33VYK8PQR55','default','163ffe2612dafa0dae9c96523a4991ea4628b5ddecb3d0a0c3ad94ad2bd103e7','FFbRJwtKTY2momH8kvosfT6GfdVWaSa4UzSXDjC+mWVQKtTbRtppuM4qPC9rPub5a5ZqKp0r9t2W2mXAXtu8riQopIM=');
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `executors` (
  `id` varchar(128) NOT NULL,
  `queue` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `about` text NOT NULL,
  `state` varchar(16) NOT NULL,
  `beat` double NOT NULL,
  `ticket` double NOT NULL DEFAULT 0,
  `seenAt` double NOT NULL,
  `aliveUntil` double NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `executors` VALUES
('example-host:19603:bd6ded51/far','far','{\"host\":\"example-host\",\"version\":\"0.1.0\",\"actions\":[\"shell\",\"http\",\"module\"],\"slots\":{\"shell\":64,\"http\":500},\"level\":2}','gone',601,2,1798889593068,0);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `group_roles` (
  `id` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `groupName` varchar(255) NOT NULL,
  `project` varchar(64) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  `role` varchar(16) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `group_roles` VALUES
('01MBB2SMEHRXRXPDP3QXSHPDMS','staff','other','viewer');
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `harvests` (
  `runId` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `queue` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `endedAt` double NOT NULL,
  `heldUntil` double NOT NULL,
  PRIMARY KEY (`runId`),
  KEY `harvests_queue_endedAt_runId_idx` (`queue`,`endedAt`,`runId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `harvests` VALUES
('01MBB2SP8GJ6AWQQP3NM89AN2P','default',1798889593134,1798889594176);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `heartbeats` (
  `id` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `pingedAt` double DEFAULT NULL,
  `coveredTo` double NOT NULL,
  `heldTo` double NOT NULL,
  `checkAt` double DEFAULT NULL,
  `isSilent` tinyint(1) NOT NULL,
  `lastEnd` varchar(64) DEFAULT NULL,
  `log` mediumtext DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `heartbeats_checkAt_idx` (`checkAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `heartbeats` VALUES
('01MBB2SNJXNMAMN33VYK8PQR55',1798889592439,1798889592439,0,32472176460000,0,NULL,NULL);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `hook_deliveries` (
  `id` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `taskId` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `isVerified` tinyint(1) NOT NULL,
  `at` double NOT NULL,
  `status` int(11) NOT NULL,
  `event` varchar(128) DEFAULT NULL,
  `senderId` varchar(128) DEFAULT NULL,
  `runId` char(26) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  `reason` text NOT NULL,
  PRIMARY KEY (`id`),
  KEY `hook_deliveries_taskId_isVerified_id_idx` (`taskId`,`isVerified`,`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `hook_deliveries` VALUES
('01MBB2SNJMB9AY2GEXEW77X2K8','01MBB2SNHFT6X8DTRYHEDA5R94',1,1798889592404,202,NULL,NULL,'01MBB2SNJK4Y931G6BTVEHJ976','{\"code\":\"hook_queued\"}');
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `idempotency_keys` (
  `digest` char(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `runId` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `expiresAt` double NOT NULL,
  PRIMARY KEY (`digest`),
  KEY `idempotency_keys_runId_idx` (`runId`),
  KEY `idempotency_keys_expiresAt_idx` (`expiresAt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `idempotency_keys` VALUES
('c4c2618df77b5e0bfe89e5f5762368a762d75ccda659469718360d4e5cc9b3c0','01MBB2SP8GJ6AWQQP3NM89AN2P',1799494393104);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `instance` (
  `id` int(11) NOT NULL,
  `keyFingerprint` varchar(64) NOT NULL,
  `paused` tinyint(1) NOT NULL DEFAULT 0,
  `reachableSince` double NOT NULL DEFAULT 0,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `instance` VALUES
(1,'cc21cbf32e63269d11b71f46c926cae1151a7e24208af3266160bb5718dcc3d1',1,0);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `invitations` (
  `id` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `email` varchar(255) NOT NULL,
  `role` varchar(16) NOT NULL,
  `digest` char(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `createdBy` varchar(255) NOT NULL,
  `expiresAt` double NOT NULL,
  `project` varchar(64) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `invitations_digest_key` (`digest`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `invitations` VALUES
('01MBB2SM55003TY0WT8ZRK0GKW','viewer@example.com','viewer','ced1cc60595569e1c376b1a3beae2a795a5c07f2fb58b9677b5722ed5cdc94e5','BELFRY_ADMIN_TOKEN',1799494390949,NULL);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `lanes` (
  `id` varchar(255) NOT NULL,
  `notBefore` double NOT NULL DEFAULT 0,
  `busyUntil` double NOT NULL DEFAULT 0,
  `restedAt` double NOT NULL DEFAULT 0,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `lanes` VALUES
('channel hook',0,0,0),
('ops@example.com',1798889598557,0,1798889653394);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `members` (
  `project` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `userId` varchar(64) NOT NULL,
  `role` varchar(16) NOT NULL,
  PRIMARY KEY (`project`,`userId`),
  KEY `members_userId_idx` (`userId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `members` VALUES
('other','01MBB2SM4J3KXV4W0RY0TBME8E','editor');
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `output_ledger` (
  `id` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `bytes` double NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `output_ledger` VALUES
('01MBB2SMXST0606WQR7V9B6FN6',5),
('01MBB2SNM151YWR1Y8FQ87JNZD',9),
('01MBB2SP66DCRQC9EVC7RJ7YT3',3),
('01MBB2SP9J2KWKW4HF1NT8BNTC',38),
('01MBB2SPC4KM7NTFFJKD1X3BYC',2),
('01MBB2SPFS0C70XQSWBGDYEY92',5),
('01MBB2SPH3BFN57YJ1HZCZFQ0H',5);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `outputs` (
  `runId` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `attempt` int(11) NOT NULL,
  `position` double NOT NULL,
  `bytes` mediumblob NOT NULL,
  PRIMARY KEY (`runId`,`attempt`,`position`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `outputs` VALUES
('01MBB2SMQK0KM7HZJ79DBY9VME',1,0,0x676F6E650A),
('01MBB2SNKQVA9PK30EMH2QZ0D5',1,0,0x656C73657768657265),
('01MBB2SP2JS3324WPCZNTGVENP',1,0,0x6100FF),
('01MBB2SP8GJ6AWQQP3NM89AN2P',1,0,0xE5AE8CE6889020F09F9494207B226E223A317D202A2A2A0A412053454352455420574F52440A),
('01MBB2SPAJC3AB8FDK5G3KXZDC',1,0,0x6F6B),
('01MBB2SPDJAMN4RAY57N40BDQ6',1,0,0x6F6F70730A),
('01MBB2SPDJAMN4RAY57N40BDQ6',2,0,0x6F6F70730A);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `paused_queues` (
  `name` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `paused_queues` VALUES
('images');
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `pool_starts` (
  `ruleId` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `upTo` double NOT NULL,
  `starts` int(11) NOT NULL,
  `at` double NOT NULL,
  PRIMARY KEY (`ruleId`,`upTo`),
  KEY `pool_starts_ruleId_at_upTo_idx` (`ruleId`,`at`,`upTo`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `pool_starts` VALUES
('01MBB2SN9G852Q1ZDBT3B58J0H',1,1,1798889592184);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `progress` (
  `runId` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `attempt` int(11) NOT NULL,
  `fraction` double DEFAULT NULL,
  `message` text DEFAULT NULL,
  PRIMARY KEY (`runId`,`attempt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `project_queues` (
  `name` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `project` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `place` int(11) NOT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `project_queues` VALUES
('other','other',0);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `projects` (
  `name` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `defaultRecipients` text DEFAULT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `projects` VALUES
('default','{\"emails\":[],\"channels\":[\"team\"]}'),
('other',NULL);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `resumes` (
  `runId` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `earlierId` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `requesters` mediumtext NOT NULL,
  PRIMARY KEY (`runId`),
  UNIQUE KEY `resumes_earlierId_key` (`earlierId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `resumes` VALUES
('01MBB2SN6DZ0ZV08KG5DYBSTZN','01MBB2SN0996K1QTDEPJX7D25N','[{\"kind\":\"token\",\"name\":\"BELFRY_ADMIN_TOKEN\"}]');
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `rules` (
  `id` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `project` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `kind` varchar(16) NOT NULL,
  `name` varchar(64) NOT NULL,
  `version` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `definition` mediumtext NOT NULL,
  `source` varchar(128) DEFAULT NULL,
  `endsAt` double DEFAULT NULL,
  `updatedAt` double NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `rules_kind_project_name_key` (`kind`,`project`,`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `rules` VALUES
('01MBB2SN8P3TNBHPKHQQ3GFFZ8','default','calendar','work','01MBB2SN8G9W1Y7JNX047H8MVN','{\"weekend\":[\"sat\",\"sun\"],\"holidays\":[\"2999-01-01\"],\"workdays\":[\"2999-01-05\"],\"knownUntil\":null}',NULL,32503593600000,1798889592086),
('01MBB2SN9G852Q1ZDBT3B58J0H','default','pool','slow','01MBB2SN9E3Q8D1Q744YFAHBNX','{\"slots\":1,\"rate\":{\"count\":1,\"seconds\":86400}}',NULL,NULL,1798889592112),
('01MBB2SNENR3FS170SHEB7DGYR','default','window','long','01MBB2SNECG748M80P9J3FT9YY','{\"from\":\"2020-01-01T00:00:00Z\",\"to\":\"2999-01-01T00:00:00Z\",\"tasks\":[\"held\"],\"tags\":[],\"queues\":[],\"policy\":\"hold\",\"timezone\":\"UTC\"}',NULL,32472144000000,1798889592277);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `runs` (
  `id` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `taskId` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `taskKey` char(26) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  `triggeredBy` varchar(16) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `state` varchar(16) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `reason` text DEFAULT NULL,
  `scheduledFor` double NOT NULL,
  `occurrence` double DEFAULT NULL,
  `runAt` double NOT NULL,
  `createdAt` double NOT NULL,
  `startedAt` double DEFAULT NULL,
  `finishedAt` double DEFAULT NULL,
  `payload` mediumtext DEFAULT NULL,
  `result` mediumtext DEFAULT NULL,
  `harvest` tinyint(1) NOT NULL DEFAULT 0,
  `missedCount` double DEFAULT NULL,
  `missedTo` double DEFAULT NULL,
  `stage` varchar(8) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  `queue` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `slotKind` varchar(8) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `priority` int(11) NOT NULL,
  `ownPriority` tinyint(1) NOT NULL DEFAULT 0,
  `dueAt` double NOT NULL,
  `readyAt` double DEFAULT NULL,
  `pickUpAt` double DEFAULT NULL,
  `attempt` int(11) NOT NULL DEFAULT 0,
  `attemptStartedAt` double DEFAULT NULL,
  `taskVersion` int(11) DEFAULT NULL,
  `executor` varchar(128) DEFAULT NULL,
  `renewals` int(11) NOT NULL DEFAULT 0,
  `stopReason` varchar(255) DEFAULT NULL,
  `ticket` double DEFAULT NULL,
  `project` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL DEFAULT 'default',
  `queuedBy` varchar(300) DEFAULT NULL,
  `parentId` char(26) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  `step` varchar(64) DEFAULT NULL,
  `itemIndex` int(11) DEFAULT NULL,
  `item` mediumtext DEFAULT NULL,
  `shardCount` int(11) DEFAULT NULL,
  `target` varchar(128) DEFAULT NULL,
  `isPart` tinyint(1) NOT NULL DEFAULT 0,
  `pinnedVersion` int(11) DEFAULT NULL,
  `actionType` varchar(16) DEFAULT NULL,
  `level` int(11) NOT NULL DEFAULT 0,
  `gate` varchar(128) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  `pools` text DEFAULT NULL,
  `offeredAt` double DEFAULT NULL,
  `ignoreWindows` tinyint(1) NOT NULL DEFAULT 0,
  `runKey` varchar(255) DEFAULT NULL,
  `turn` char(32) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  `turnAt` double DEFAULT NULL,
  `retryOf` char(26) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  `retriedAs` char(26) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `runs_taskId_occurrence_key` (`taskId`,`occurrence`),
  UNIQUE KEY `runs_parentId_step_itemIndex_key` (`parentId`,`step`,`itemIndex`),
  KEY `runs_claim_idx` (`stage`,`queue`,`slotKind`,`priority`,`dueAt`,`id`,`taskId`),
  KEY `runs_live_idx` (`taskKey`,`state`,`stage`,`priority`,`dueAt`,`id`),
  KEY `runs_state_id_idx` (`state`,`id`),
  KEY `runs_queue_id_idx` (`queue`,`id`),
  KEY `runs_readyAt_idx` (`readyAt`),
  KEY `runs_pickUpAt_taskId_idx` (`pickUpAt`,`taskId`),
  KEY `runs_taskId_isPart_id_idx` (`taskId`,`isPart`,`id`),
  KEY `runs_project_isPart_id_idx` (`project`,`isPart`,`id`),
  KEY `runs_gate_idx` (`gate`,`priority`,`dueAt`,`id`),
  KEY `runs_turn_idx` (`turn`,`turnAt`,`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `runs` VALUES
('01MBB2SMQK0KM7HZJ79DBY9VME','01MBB2SMNSK93X98PCFPDJ39GM',NULL,'api','succeeded',NULL,1798889591539,NULL,1798889591539,1798889591539,1798889591612,1798889591734,NULL,NULL,0,NULL,NULL,NULL,'default','shell',0,0,1798889591539,NULL,NULL,1,1798889591612,1,'example-host:19453:8dch',0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL),
('01MBB2SN0996K1QTDEPJX7D25N','01MBB2SMZQR0T5DYW013QP1291','01MBB2SMZQR0T5DYW013QP1291','api','failed','{\"code\":\"step_failed\",\"args\":{\"name\":\"ask\",\"error\":{\"code\":\"pair\",\"args\":{\"first\":{\"code\":\"rejected_by\",\"args\":{\"name\":\"BELFRY_ADMIN_TOKEN\"}},\"second\":\"Not yet\"}}}}',1798889591817,NULL,1798889591817,1798889591817,1798889591850,1798889591979,'{\"what\":\"it\"}',NULL,0,NULL,NULL,NULL,'default','parent',0,0,1798889591817,NULL,NULL,0,1798889591850,1,NULL,0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,1,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL),
('01MBB2SN1V9RJHGCF0178C39TX','01MBB2SMZQR0T5DYW013QP1291',NULL,'workflow','succeeded',NULL,1798889591817,NULL,1798889591867,1798889591867,1798889591880,1798889591903,'1','1',0,NULL,NULL,NULL,'default','shell',0,0,1798889591867,NULL,NULL,1,1798889591880,1,'example-host:19453:8dch',0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN','01MBB2SN0996K1QTDEPJX7D25N','each',0,'1',NULL,NULL,1,1,'shell',1,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL),
('01MBB2SN1V9RJHGCF0178C39TY','01MBB2SMZQR0T5DYW013QP1291',NULL,'workflow','succeeded',NULL,1798889591817,NULL,1798889591867,1798889591867,1798889591880,1798889591898,'2','2',0,NULL,NULL,NULL,'default','shell',0,0,1798889591867,NULL,NULL,1,1798889591880,1,'example-host:19453:8dch',0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN','01MBB2SN0996K1QTDEPJX7D25N','each',1,'2',NULL,NULL,1,1,'shell',1,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL),
('01MBB2SN6DZ0ZV08KG5DYBSTZN','01MBB2SMZQR0T5DYW013QP1291','01MBB2SMZQR0T5DYW013QP1291','api','running',NULL,1798889591817,NULL,1798889592013,1798889592013,1798889592035,NULL,'{\"what\":\"it\"}',NULL,0,NULL,NULL,NULL,'default','parent',0,0,1798889592013,NULL,NULL,0,1798889592035,1,NULL,0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,1,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL),
('01MBB2SNBDC4193A2YJW4RGZJ0','01MBB2SNAY9YM5JP17TQ07N6TE',NULL,'api','succeeded',NULL,1798889592173,NULL,1798889592173,1798889592173,1798889592184,1798889592200,NULL,NULL,0,NULL,NULL,NULL,'default','shell',0,0,1798889592173,NULL,NULL,1,1798889592184,1,'example-host:19453:8dch',0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,'a',NULL,0,NULL,NULL),
('01MBB2SNDP0DS8DT0FNT9SB3GD','01MBB2SNAY9YM5JP17TQ07N6TE','01MBB2SNAY9YM5JP17TQ07N6TE','api','queued',NULL,1798889592246,NULL,1798889592246,1798889592246,NULL,NULL,NULL,NULL,0,NULL,NULL,'pool','default','shell',0,0,1798889592246,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'pool default b14135e623328ffeae6aadd252879a10','[\"slow\"]',NULL,0,'a','34fed4ba936507453fad865589b152ee',1798889592246,NULL,NULL),
('01MBB2SNDP0DS8DT0FNT9SB3GE','01MBB2SNAY9YM5JP17TQ07N6TE','01MBB2SNAY9YM5JP17TQ07N6TE','api','queued',NULL,1798889592246,NULL,1798889592246,1798889592246,NULL,NULL,NULL,NULL,0,NULL,NULL,'key','default','shell',0,0,1798889592246,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,'a','34fed4ba936507453fad865589b152ee',1798889592246,NULL,NULL),
('01MBB2SNG2JMR992RABFHGBB5C','01MBB2SNFEWT19P0ZCZKEMGTHW','01MBB2SNFEWT19P0ZCZKEMGTHW','api','queued',NULL,1798889592322,NULL,1798889592322,1798889592322,NULL,NULL,NULL,NULL,0,NULL,NULL,'window','default','shell',0,0,1798889592322,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'window default 01MBB2SNECG748M80P9J3FT9YY',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL),
('01MBB2SNJK4Y931G6BTVEHJ976','01MBB2SNHFT6X8DTRYHEDA5R94','01MBB2SNHFT6X8DTRYHEDA5R94','hook','queued',NULL,1798889592403,NULL,1798889592403,1798889592403,NULL,NULL,'{\"ref\":\"main\"}',NULL,0,NULL,NULL,'ready','images','worker',0,0,1798889592403,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,'default','system hook',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL),
('01MBB2SNKQVA9PK30EMH2QZ0D5','01MBB2SNJXNMAMN33VYK8PQR55',NULL,'ping','succeeded',NULL,1798889592439,NULL,1798889592439,1798889592439,1798889592439,1798889592439,NULL,NULL,0,NULL,NULL,NULL,'default','ping',0,0,1798889592439,NULL,NULL,1,1798889592439,1,NULL,0,NULL,NULL,'default',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL),
('01MBB2SP2JS3324WPCZNTGVENP','01MBB2SMGTNC4PS6SH4W9J9NJ2','01MBB2SMGTNC4PS6SH4W9J9NJ2','api','retrying','{\"code\":\"awaiting_retry\",\"args\":{\"attempt\":1,\"attempts\":2}}',1798889592914,NULL,1798889592914,1798889592914,1798889592980,NULL,NULL,NULL,0,NULL,NULL,'later','far','shell',0,0,1798975993003,1798975983003,NULL,1,1798889592980,2,'example-host:19603:bd6ded51/far',0,NULL,1,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL),
('01MBB2SP8GJ6AWQQP3NM89AN2P','01MBB2SMGTNC4PS6SH4W9J9NHZ',NULL,'api','succeeded',NULL,1798889593104,NULL,1798889593104,1798889593104,1798889593118,1798889593134,'{\"n\":1}',NULL,1,NULL,NULL,NULL,'default','shell',0,0,1798889593104,NULL,NULL,1,1798889593118,2,'example-host:19453:8dch',0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL),
('01MBB2SPAJC3AB8FDK5G3KXZDC','01MBB2SMGTNC4PS6SH4W9J9NJ1',NULL,'api','succeeded',NULL,1798889593170,NULL,1798889593170,1798889593170,1798889593178,1798889593211,NULL,NULL,0,NULL,NULL,NULL,'default','http',0,0,1798889593170,NULL,NULL,1,1798889593178,2,'example-host:19453:8dch',0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL),
('01MBB2SPDJAMN4RAY57N40BDQ6','01MBB2SMGTNC4PS6SH4W9J9NJ0','01MBB2SMGTNC4PS6SH4W9J9NJ0','api','failed',NULL,1798889593266,NULL,1798889593266,1798889593266,1798889593302,1798889593371,NULL,NULL,0,NULL,NULL,NULL,'default','shell',0,0,1798889593334,NULL,NULL,2,1798889593353,2,'example-host:19453:8dch',0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL),
('01MBB2SPK5RM2PSRF8XYRRPH7N','01MBB2SMGTNC4PS6SH4W9J9NJ3','01MBB2SMGTNC4PS6SH4W9J9NJ3','api','cancelled','{\"code\":\"cancelled_on_request\"}',1798889593445,NULL,1798889593445,1798889593445,NULL,1798889593481,NULL,NULL,0,NULL,NULL,NULL,'images','worker',-1,0,1798889593445,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL),
('01MBB2SPN47HT2YZ41PBSP9ZJE','01MBB2SMGTNC4PS6SH4W9J9NJ3','01MBB2SMGTNC4PS6SH4W9J9NJ3','api','queued',NULL,32472144000000,NULL,32472144000000,1798889593508,NULL,NULL,'\"a.png\"',NULL,0,NULL,NULL,'later','images','worker',-1,0,32472144000000,32472143990000,NULL,0,NULL,NULL,NULL,0,NULL,NULL,'default','token BELFRY_ADMIN_TOKEN',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `schedulers` (
  `id` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `name` varchar(128) NOT NULL,
  `queues` text NOT NULL,
  `wakeHost` varchar(255) NOT NULL,
  `wakePort` int(11) NOT NULL,
  `draining` tinyint(1) NOT NULL,
  `startedAt` double NOT NULL,
  `aliveUntil` double NOT NULL,
  `about` text DEFAULT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `secrets` (
  `name` varchar(128) NOT NULL,
  `sealed` mediumtext NOT NULL,
  `updatedAt` double NOT NULL,
  `project` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL DEFAULT 'default',
  PRIMARY KEY (`project`,`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `secrets` VALUES
('WORD','nVExW4fqxVfhB0mzSbJEIS8SbW29qOMZrvyB99BU3sSXjXT49IXBa+dLO5Fi',1798889591009,'default'),
('WORD','bicrTXoSMRoE/uoNMXhFmwUE5+Hi8xkixNxyc09wbW2S9PVDl19uY7DBsms=',1798889591174,'other');
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `sessions` (
  `id` varchar(64) NOT NULL,
  `userId` varchar(64) NOT NULL,
  `token` varchar(255) NOT NULL,
  `expiresAt` datetime(3) NOT NULL,
  `ipAddress` text DEFAULT NULL,
  `userAgent` text DEFAULT NULL,
  `createdAt` datetime(3) NOT NULL,
  `updatedAt` datetime(3) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `sessions_token_key` (`token`),
  KEY `sessions_userId_idx` (`userId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `sessions` VALUES
('6C9aXZp5i3vxSBu8BGptZo4h529e3Bj8','01MBB2SKX1Q0RARK7N127X9Y88','I5iXlRYngweIBQ7S3QVRLZsgReXMvMlq','2027-02-01 11:33:10.736','127.0.0.1','node','2027-01-02 11:33:10.736','2027-01-02 11:33:10.736'),
('QDmeQJsrBz2UrGjVU0LmO8spd5lBVcuf','01MBB2SM4J3KXV4W0RY0TBME8E','qMXAkOWrkm1fqZZTjYw2s0bURCPhnc5l','2027-02-01 11:33:10.939','127.0.0.1','node','2027-01-02 11:33:10.939','2027-01-02 11:33:10.939');
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `signals` (
  `id` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `runId` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `dueAt` double NOT NULL,
  `step` varchar(64) DEFAULT NULL,
  `childId` char(26) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `signals_dueAt_idx` (`dueAt`),
  KEY `signals_runId_idx` (`runId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `start_marks` (
  `id` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `reservation` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `executor` varchar(128) NOT NULL,
  `startedAt` double NOT NULL,
  `runs` mediumtext NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `steps` (
  `id` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `runId` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `name` varchar(64) NOT NULL,
  `state` varchar(16) NOT NULL,
  `reason` text DEFAULT NULL,
  `startedAt` double DEFAULT NULL,
  `finishedAt` double DEFAULT NULL,
  `needsLeft` int(11) NOT NULL,
  `afterFailure` tinyint(1) NOT NULL DEFAULT 0,
  `afterSuccess` tinyint(1) NOT NULL DEFAULT 0,
  `childId` char(26) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  `items` mediumtext DEFAULT NULL,
  `total` int(11) DEFAULT NULL,
  `made` int(11) NOT NULL DEFAULT 0,
  `ended` int(11) NOT NULL DEFAULT 0,
  `failed` int(11) NOT NULL DEFAULT 0,
  `result` mediumtext DEFAULT NULL,
  `absences` mediumtext DEFAULT NULL,
  `earlierId` char(26) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  `isKept` tinyint(1) NOT NULL DEFAULT 0,
  `message` text DEFAULT NULL,
  `askedIn` varchar(64) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  `decidedBy` varchar(300) DEFAULT NULL,
  `comment` text DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `steps_runId_name_key` (`runId`,`name`),
  KEY `steps_askedIn_id_idx` (`askedIn`,`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `steps` VALUES
('01MBB2SN1J25TV5YBTH2QJGPMK','01MBB2SN0996K1QTDEPJX7D25N','each','succeeded',NULL,1798889591859,1798889591919,0,0,0,NULL,'{\"values\":[1,2],\"kept\":[],\"unfinished\":[]}',2,2,2,0,'[1,2]',NULL,NULL,0,NULL,NULL,NULL,NULL),
('01MBB2SN1J25TV5YBTH2QJGPMM','01MBB2SN0996K1QTDEPJX7D25N','ask','failed','{\"code\":\"pair\",\"args\":{\"first\":{\"code\":\"rejected_by\",\"args\":{\"name\":\"BELFRY_ADMIN_TOKEN\"}},\"second\":\"Not yet\"}}',1798889591919,1798889591973,0,0,1,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0,'Ship it?',NULL,'token BELFRY_ADMIN_TOKEN','Not yet'),
('01MBB2SN1J25TV5YBTH2QJGPMN','01MBB2SN0996K1QTDEPJX7D25N','','waiting',NULL,NULL,NULL,0,1,0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL),
('01MBB2SN6EPS7JNE3KFSQPHFFK','01MBB2SN6DZ0ZV08KG5DYBSTZN','each','succeeded',NULL,NULL,1798889592044,0,0,0,NULL,NULL,2,0,2,0,NULL,NULL,'01MBB2SN1J25TV5YBTH2QJGPMK',1,NULL,NULL,NULL,NULL),
('01MBB2SN6EPS7JNE3KFSQPHFFM','01MBB2SN6DZ0ZV08KG5DYBSTZN','ask','running',NULL,1798889592047,NULL,0,0,1,NULL,NULL,NULL,0,0,0,NULL,NULL,'01MBB2SN1J25TV5YBTH2QJGPMM',0,'Ship it?','default',NULL,NULL),
('01MBB2SN6EPS7JNE3KFSQPHFFN','01MBB2SN6DZ0ZV08KG5DYBSTZN','','waiting',NULL,NULL,NULL,1,0,0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `tallies` (
  `slot` double NOT NULL,
  `writer` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `state` varchar(16) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `lateness` int(11) NOT NULL,
  `runs` double NOT NULL,
  `project` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL DEFAULT 'default',
  PRIMARY KEY (`project`,`slot`,`writer`,`state`,`lateness`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `tallies` VALUES
(1798889400000,'01MBB2SJ3F6E9TX5M7XBWR1E0F','failed',21,1,'default'),
(1798889400000,'01MBB2SJ3F6E9TX5M7XBWR1E0F','succeeded',12,1,'default'),
(1798889400000,'01MBB2SJ3F6E9TX5M7XBWR1E0F','succeeded',14,1,'default'),
(1798889400000,'01MBB2SJ3F6E9TX5M7XBWR1E0F','succeeded',15,1,'default'),
(1798889400000,'01MBB2SJ3F6E9TX5M7XBWR1E0F','succeeded',25,1,'default'),
(1798889400000,'01MBB2SK48A5R27F8DNJW8K605','cancelled',-1,1,'default'),
(1798889400000,'01MBB2SK48A5R27F8DNJW8K605','failed',20,1,'default'),
(1798889400000,'01MBB2SK48A5R27F8DNJW8K605','succeeded',-1,1,'default');
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `task_versions` (
  `taskId` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `version` int(11) NOT NULL,
  `queue` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `definition` mediumtext NOT NULL,
  PRIMARY KEY (`taskId`,`version`),
  KEY `task_versions_queue_idx` (`queue`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `task_versions` VALUES
('01MBB2SMZQR0T5DYW013QP1291',1,'default','{\"name\":\"task-2\",\"action\":{\"type\":\"workflow\",\"steps\":[{\"name\":\"each\",\"action\":{\"type\":\"shell\",\"command\":\"echo \\\"$BELFRY_PAYLOAD\\\" > \\\"$BELFRY_RESULT\\\"\",\"shell\":\"/bin/sh\"},\"forEach\":[1,2]},{\"name\":\"ask\",\"needs\":[\"each\"],\"approval\":{\"role\":\"operator\",\"bySomeoneElse\":false,\"message\":\"Ship {{params.what}}?\"}}]},\"parameters\":[{\"name\":\"what\",\"type\":\"string\",\"default\":\"it\"}],\"cron\":null,\"enabled\":true,\"timeoutSeconds\":0,\"retries\":0,\"retryIntervalSeconds\":60,\"backoff\":\"fixed\",\"maxRetryIntervalSeconds\":86400,\"notify\":{\"when\":[],\"keywords\":[],\"ignoreCase\":false,\"emails\":[],\"webhooks\":[],\"channels\":[],\"afterFailures\":1,\"repeat\":true,\"recovery\":false,\"useDefaults\":false},\"maxConcurrent\":1,\"overlap\":\"skip\",\"catchUp\":{\"policy\":\"latest\",\"graceSeconds\":60,\"limit\":100},\"spread\":null,\"queue\":\"default\",\"priority\":0,\"tags\":[],\"remark\":\"\",\"timezone\":\"UTC\"}');
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `tasks` (
  `id` char(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `name` varchar(128) NOT NULL,
  `liveName` varchar(512) DEFAULT NULL,
  `version` int(11) NOT NULL,
  `definition` mediumtext NOT NULL,
  `source` varchar(128) DEFAULT NULL,
  `seed` varchar(128) NOT NULL,
  `anchorAt` double NOT NULL,
  `cursorAt` double DEFAULT NULL,
  `cursorRunAt` double DEFAULT NULL,
  `planAt` double DEFAULT NULL,
  `planError` text DEFAULT NULL,
  `failures` int(11) NOT NULL DEFAULT 0,
  `alerted` tinyint(1) NOT NULL DEFAULT 0,
  `usualSeconds` int(11) NOT NULL DEFAULT 1,
  `type` varchar(16) NOT NULL,
  `enabled` tinyint(1) NOT NULL,
  `activeQueue` varchar(64) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  `tagList` text NOT NULL,
  `searchText` text NOT NULL,
  `createdAt` double NOT NULL,
  `updatedAt` double NOT NULL,
  `snoozedUntil` double DEFAULT NULL,
  `pausedAfter` int(11) DEFAULT NULL,
  `slowMs` double DEFAULT NULL,
  `waitMs` double DEFAULT NULL,
  `waitAlertedAt` double DEFAULT NULL,
  `reviseFrom` varchar(26) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  `project` varchar(64) CHARACTER SET ascii COLLATE ascii_bin NOT NULL DEFAULT 'default',
  `calls` mediumtext DEFAULT NULL,
  `calendarVersion` char(26) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  `reservation` char(26) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `tasks_project_liveName_key` (`project`,`liveName`),
  KEY `tasks_planAt_idx` (`planAt`),
  KEY `tasks_activeQueue_idx` (`activeQueue`),
  KEY `tasks_slowMs_idx` (`slowMs`),
  KEY `tasks_waitMs_idx` (`waitMs`),
  KEY `tasks_reviseFrom_idx` (`reviseFrom`),
  KEY `tasks_project_id_idx` (`project`,`id`),
  KEY `tasks_project_type_idx` (`project`,`type`),
  KEY `tasks_calendarVersion_idx` (`calendarVersion`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `tasks` VALUES
('01MBB2SMCR3RDWPGPJQVWMXV5Y','broken','broken',1,'{\"name\":\"broken\",\"action\":{\"type\":\"shell\",\"command\":\"true\",\"shell\":\"/bin/sh\"},\"cron\":null,\"enabled\":true,\"timeoutSeconds\":3600,\"retries\":0,\"retryIntervalSeconds\":60,\"backoff\":\"fixed\",\"maxRetryIntervalSeconds\":86400,\"notify\":{\"when\":[],\"keywords\":[],\"ignoreCase\":false,\"emails\":[],\"webhooks\":[],\"channels\":[],\"afterFailures\":1,\"repeat\":true,\"recovery\":false},\"maxConcurrent\":1,\"overlap\":\"skip\",\"catchUp\":{\"policy\":\"latest\",\"graceSeconds\":60,\"limit\":100},\"spread\":null,\"queue\":\"other\",\"priority\":0,\"tags\":[],\"remark\":\"\",\"timezone\":\"UTC\"}',NULL,'broken',1798889591190,NULL,NULL,NULL,NULL,0,0,1,'shell',1,'other','\n\n','broken\ntrue\n\n',1798889591192,1798889591192,NULL,NULL,NULL,NULL,NULL,NULL,'other',NULL,NULL,NULL),
('01MBB2SMGTNC4PS6SH4W9J9NHZ','备份','备份',2,'{\"name\":\"备份\",\"action\":{\"type\":\"shell\",\"command\":\"echo 完成 🔔 \\\"$BELFRY_PAYLOAD\\\" \\\"$WORD\\\"; echo \\\"$WORD\\\" | tr a-z A-Z\",\"shell\":\"/bin/sh\",\"env\":{\"WORD\":\"{{secret.WORD}}\"}},\"cron\":\"H 3 1 1 *\",\"timezone\":\"Asia/Shanghai\",\"enabled\":true,\"timeoutSeconds\":3600,\"retries\":0,\"retryIntervalSeconds\":60,\"backoff\":\"fixed\",\"maxRetryIntervalSeconds\":86400,\"notify\":{\"when\":[],\"keywords\":[],\"ignoreCase\":false,\"emails\":[],\"webhooks\":[],\"channels\":[],\"afterFailures\":1,\"repeat\":true,\"recovery\":false},\"maxConcurrent\":1,\"overlap\":\"skip\",\"catchUp\":{\"policy\":\"latest\",\"graceSeconds\":60,\"limit\":100},\"spread\":{\"seconds\":3600,\"method\":\"hash\"},\"queue\":\"default\",\"priority\":0,\"tags\":[\"db\"],\"remark\":\"\"}','default','备份',1798889591295,1830281580000,1830283777000,1830281580000,NULL,0,0,1,'shell',1,'default','\ndb\n','备份\necho 完成 🔔 \"$belfry_payload\" \"$word\"; echo \"$word\" | tr a-z a-z\n\ndb',1798889591322,1798889591368,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL),
('01MBB2SMGTNC4PS6SH4W9J9NJ0','broken','broken',2,'{\"name\":\"broken\",\"action\":{\"type\":\"shell\",\"command\":\"echo oops; exit 3\",\"shell\":\"/bin/sh\"},\"cron\":null,\"enabled\":true,\"timeoutSeconds\":3600,\"retries\":1,\"retryIntervalSeconds\":0,\"backoff\":\"fixed\",\"maxRetryIntervalSeconds\":86400,\"notify\":{\"when\":[\"failure\"],\"keywords\":[],\"ignoreCase\":false,\"emails\":[\"ops@example.com\"],\"webhooks\":[],\"channels\":[],\"afterFailures\":1,\"repeat\":false,\"recovery\":true},\"maxConcurrent\":1,\"overlap\":\"skip\",\"catchUp\":{\"policy\":\"latest\",\"graceSeconds\":60,\"limit\":100},\"spread\":null,\"queue\":\"default\",\"priority\":0,\"tags\":[],\"remark\":\"\",\"timezone\":\"UTC\"}','default','broken',1798889591295,NULL,NULL,NULL,NULL,1,1,1,'shell',1,'default','\n\n','broken\necho oops; exit 3\n\n',1798889591322,1798889591368,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL),
('01MBB2SMGTNC4PS6SH4W9J9NJ1','ping','ping',2,'{\"name\":\"ping\",\"action\":{\"type\":\"http\",\"url\":\"http://127.0.0.1:46189\",\"method\":\"POST\",\"successStatus\":\"200-299\",\"followRedirects\":true},\"cron\":\"@every 90m\",\"enabled\":false,\"timeoutSeconds\":3600,\"retries\":0,\"retryIntervalSeconds\":60,\"backoff\":\"fixed\",\"maxRetryIntervalSeconds\":86400,\"notify\":{\"when\":[\"finish\"],\"keywords\":[],\"ignoreCase\":false,\"emails\":[],\"webhooks\":[],\"channels\":[\"hook\"],\"afterFailures\":1,\"repeat\":true,\"recovery\":false},\"maxConcurrent\":1,\"overlap\":\"skip\",\"catchUp\":{\"policy\":\"latest\",\"graceSeconds\":60,\"limit\":100},\"spread\":null,\"queue\":\"default\",\"priority\":0,\"tags\":[],\"remark\":\"\",\"timezone\":\"UTC\"}','default','ping',1798889591295,NULL,NULL,NULL,NULL,0,0,1,'http',0,NULL,'\n\n','ping\nhttp://127.0.0.1:46189\n\n',1798889591322,1798889591368,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL),
('01MBB2SMGTNC4PS6SH4W9J9NJ2','patient','patient',2,'{\"name\":\"patient\",\"action\":{\"type\":\"shell\",\"command\":\"printf \'a\\\\0\\\\377\'; exit 1\",\"shell\":\"/bin/sh\"},\"cron\":null,\"enabled\":true,\"timeoutSeconds\":3600,\"retries\":1,\"retryIntervalSeconds\":86400,\"backoff\":\"fixed\",\"maxRetryIntervalSeconds\":86400,\"notify\":{\"when\":[],\"keywords\":[],\"ignoreCase\":false,\"emails\":[],\"webhooks\":[],\"channels\":[],\"afterFailures\":1,\"repeat\":true,\"recovery\":false},\"maxConcurrent\":1,\"overlap\":\"skip\",\"catchUp\":{\"policy\":\"latest\",\"graceSeconds\":60,\"limit\":100},\"spread\":null,\"queue\":\"far\",\"priority\":0,\"tags\":[],\"remark\":\"\",\"timezone\":\"UTC\"}','default','patient',1798889591295,NULL,NULL,NULL,NULL,0,0,1,'shell',1,'far','\n\n','patient\nprintf \'a\\0\\377\'; exit 1\n\n',1798889591322,1798889591368,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL),
('01MBB2SMGTNC4PS6SH4W9J9NJ3','resize','resize',2,'{\"name\":\"resize\",\"action\":{\"type\":\"worker\"},\"cron\":null,\"enabled\":true,\"timeoutSeconds\":3600,\"retries\":0,\"retryIntervalSeconds\":60,\"backoff\":\"fixed\",\"maxRetryIntervalSeconds\":86400,\"notify\":{\"when\":[],\"keywords\":[],\"ignoreCase\":false,\"emails\":[],\"webhooks\":[],\"channels\":[],\"afterFailures\":1,\"repeat\":true,\"recovery\":false},\"maxConcurrent\":null,\"overlap\":\"skip\",\"catchUp\":{\"policy\":\"latest\",\"graceSeconds\":60,\"limit\":100},\"spread\":null,\"queue\":\"images\",\"priority\":-1,\"tags\":[],\"remark\":\"\",\"timezone\":\"UTC\"}','default','resize',1798889591295,NULL,NULL,NULL,NULL,0,0,1,'worker',1,'images','\n\n','resize\nbelfry/worker\n\n',1798889591322,1798889591368,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL),
('01MBB2SMKSWPFWDCH9TS9Q9KJ4','Rotate logs','rotate logs',1,'{\"name\":\"Rotate logs\",\"action\":{\"type\":\"shell\",\"command\":\"echo rotated\",\"shell\":\"/bin/sh\"},\"cron\":\"0 4 * * 0\",\"timezone\":\"UTC\",\"enabled\":false,\"timeoutSeconds\":0,\"retries\":0,\"retryIntervalSeconds\":60,\"backoff\":\"fixed\",\"maxRetryIntervalSeconds\":86400,\"notify\":{\"when\":[],\"keywords\":[],\"ignoreCase\":false,\"emails\":[],\"webhooks\":[],\"channels\":[],\"afterFailures\":1,\"repeat\":true,\"recovery\":false},\"maxConcurrent\":null,\"overlap\":\"skip\",\"catchUp\":{\"policy\":\"skip\",\"graceSeconds\":60,\"limit\":100},\"spread\":null,\"queue\":\"default\",\"priority\":0,\"tags\":[\"crontab\"],\"remark\":\"\"}',NULL,'Rotate logs',1798889591415,NULL,NULL,NULL,NULL,0,0,1,'shell',0,NULL,'\ncrontab\n','rotate logs\necho rotated\n\ncrontab',1798889591417,1798889591417,1798893191432,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL),
('01MBB2SMNSK93X98PCFPDJ39GM','task-1',NULL,2,'{\"name\":\"task-1\",\"action\":{\"type\":\"shell\",\"command\":\"echo gone\",\"shell\":\"/bin/sh\"},\"cron\":null,\"enabled\":true,\"timeoutSeconds\":3600,\"retries\":0,\"retryIntervalSeconds\":60,\"backoff\":\"fixed\",\"maxRetryIntervalSeconds\":86400,\"notify\":{\"when\":[],\"keywords\":[],\"ignoreCase\":false,\"emails\":[],\"webhooks\":[],\"channels\":[],\"afterFailures\":1,\"repeat\":true,\"recovery\":false},\"maxConcurrent\":1,\"overlap\":\"skip\",\"catchUp\":{\"policy\":\"latest\",\"graceSeconds\":60,\"limit\":100},\"spread\":null,\"queue\":\"default\",\"priority\":0,\"tags\":[],\"remark\":\"\",\"timezone\":\"UTC\"}',NULL,'task-1',1798889591782,NULL,NULL,NULL,NULL,0,0,1,'shell',1,NULL,'\n\n','task-1\necho gone\n\n',1798889591481,1798889591784,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL),
('01MBB2SMZQR0T5DYW013QP1291','task-2','task-2',1,'{\"name\":\"task-2\",\"action\":{\"type\":\"workflow\",\"steps\":[{\"name\":\"each\",\"action\":{\"type\":\"shell\",\"command\":\"echo \\\"$BELFRY_PAYLOAD\\\" > \\\"$BELFRY_RESULT\\\"\",\"shell\":\"/bin/sh\"},\"forEach\":[1,2]},{\"name\":\"ask\",\"needs\":[\"each\"],\"approval\":{\"role\":\"operator\",\"bySomeoneElse\":false,\"message\":\"Ship {{params.what}}?\"}}]},\"parameters\":[{\"name\":\"what\",\"type\":\"string\",\"default\":\"it\"}],\"cron\":null,\"enabled\":true,\"timeoutSeconds\":0,\"retries\":0,\"retryIntervalSeconds\":60,\"backoff\":\"fixed\",\"maxRetryIntervalSeconds\":86400,\"notify\":{\"when\":[],\"keywords\":[],\"ignoreCase\":false,\"emails\":[],\"webhooks\":[],\"channels\":[],\"afterFailures\":1,\"repeat\":true,\"recovery\":false,\"useDefaults\":false},\"maxConcurrent\":1,\"overlap\":\"skip\",\"catchUp\":{\"policy\":\"latest\",\"graceSeconds\":60,\"limit\":100},\"spread\":null,\"queue\":\"default\",\"priority\":0,\"tags\":[],\"remark\":\"\",\"timezone\":\"UTC\"}',NULL,'task-2',1798889591798,NULL,NULL,NULL,NULL,1,0,1,'workflow',1,'default','\n\n','task-2\neach, ask\necho \"$belfry_payload\" > \"$belfry_result\"\n\n\n',1798889591799,1798889591799,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL),
('01MBB2SNAY9YM5JP17TQ07N6TE','task-3','task-3',1,'{\"name\":\"task-3\",\"action\":{\"type\":\"shell\",\"command\":\"true\",\"shell\":\"/bin/sh\"},\"cron\":\"@at 2999-01-01T09:00\",\"calendar\":{\"name\":\"work\",\"otherwise\":\"next\"},\"enabled\":true,\"timeoutSeconds\":3600,\"retries\":0,\"retryIntervalSeconds\":60,\"backoff\":\"fixed\",\"maxRetryIntervalSeconds\":86400,\"notify\":{\"when\":[],\"keywords\":[],\"ignoreCase\":false,\"emails\":[],\"webhooks\":[],\"channels\":[],\"afterFailures\":1,\"repeat\":true,\"recovery\":false},\"maxConcurrent\":5,\"maxConcurrentPerKey\":1,\"pools\":[\"slow\"],\"overlap\":\"skip\",\"catchUp\":{\"policy\":\"latest\",\"graceSeconds\":60,\"limit\":100},\"spread\":null,\"queue\":\"default\",\"priority\":0,\"tags\":[],\"remark\":\"\",\"timezone\":\"UTC\"}',NULL,'task-3',1798889592150,32472262800000,32472262800000,32472262800000,NULL,0,0,1,'shell',1,'default','\n\n','task-3\ntrue\n\n',1798889592158,1798889592158,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,'01MBB2SN8G9W1Y7JNX047H8MVN',NULL),
('01MBB2SNFEWT19P0ZCZKEMGTHW','held','held',1,'{\"name\":\"held\",\"action\":{\"type\":\"shell\",\"command\":\"true\",\"shell\":\"/bin/sh\"},\"cron\":null,\"enabled\":true,\"timeoutSeconds\":3600,\"retries\":0,\"retryIntervalSeconds\":60,\"backoff\":\"fixed\",\"maxRetryIntervalSeconds\":86400,\"notify\":{\"when\":[],\"keywords\":[],\"ignoreCase\":false,\"emails\":[],\"webhooks\":[],\"channels\":[],\"afterFailures\":1,\"repeat\":true,\"recovery\":false},\"maxConcurrent\":1,\"overlap\":\"skip\",\"catchUp\":{\"policy\":\"latest\",\"graceSeconds\":60,\"limit\":100},\"spread\":null,\"queue\":\"default\",\"priority\":0,\"tags\":[],\"remark\":\"\",\"timezone\":\"UTC\"}',NULL,'held',1798889592300,NULL,NULL,NULL,NULL,0,0,1,'shell',1,'default','\n\n','held\ntrue\n\n',1798889592302,1798889592302,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL),
('01MBB2SNHFT6X8DTRYHEDA5R94','hooked','hooked',1,'{\"name\":\"hooked\",\"action\":{\"type\":\"worker\"},\"hook\":{\"verify\":\"none\",\"if\":[{\"value\":\"{{body.ref}}\",\"equals\":\"main\"}],\"payload\":{\"ref\":\"{{body.ref}}\"}},\"cron\":null,\"enabled\":true,\"timeoutSeconds\":3600,\"retries\":0,\"retryIntervalSeconds\":60,\"backoff\":\"fixed\",\"maxRetryIntervalSeconds\":86400,\"notify\":{\"when\":[],\"keywords\":[],\"ignoreCase\":false,\"emails\":[],\"webhooks\":[],\"channels\":[],\"afterFailures\":1,\"repeat\":true,\"recovery\":false},\"maxConcurrent\":1,\"overlap\":\"skip\",\"catchUp\":{\"policy\":\"latest\",\"graceSeconds\":60,\"limit\":100},\"spread\":null,\"queue\":\"images\",\"priority\":0,\"tags\":[],\"remark\":\"\",\"timezone\":\"UTC\"}',NULL,'hooked',1798889592363,NULL,NULL,NULL,NULL,0,0,1,'worker',1,'images','\n\n','hooked\nbelfry/worker\n\n',1798889592367,1798889592367,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL),
('01MBB2SNJXNMAMN33VYK8PQR55','watched','watched',1,'{\"name\":\"watched\",\"action\":{\"type\":\"heartbeat\",\"graceSeconds\":60},\"cron\":\"@at 2999-01-01T09:00\",\"enabled\":true,\"timeoutSeconds\":3600,\"retries\":0,\"retryIntervalSeconds\":60,\"backoff\":\"fixed\",\"maxRetryIntervalSeconds\":86400,\"notify\":{\"when\":[],\"keywords\":[],\"ignoreCase\":false,\"emails\":[],\"webhooks\":[],\"channels\":[],\"afterFailures\":1,\"repeat\":true,\"recovery\":false},\"maxConcurrent\":1,\"overlap\":\"skip\",\"catchUp\":{\"policy\":\"latest\",\"graceSeconds\":60,\"limit\":100},\"spread\":null,\"queue\":\"default\",\"priority\":0,\"tags\":[],\"remark\":\"\",\"timezone\":\"UTC\"}',NULL,'watched',1798889592412,NULL,NULL,NULL,NULL,0,0,1,'heartbeat',1,NULL,'\n\n','watched\n\n\n',1798889592413,1798889592413,NULL,NULL,NULL,NULL,NULL,NULL,'default',NULL,NULL,NULL);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `two_factors` (
  `id` varchar(64) NOT NULL,
  `userId` varchar(64) NOT NULL,
  `secret` text NOT NULL,
  `backupCodes` text NOT NULL,
  `verified` tinyint(1) NOT NULL,
  `failedVerificationCount` int(11) NOT NULL DEFAULT 0,
  `lockedUntil` datetime(3) DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `two_factors_userId_key` (`userId`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `users` (
  `id` varchar(64) NOT NULL,
  `name` varchar(255) NOT NULL,
  `email` varchar(255) NOT NULL,
  `emailVerified` tinyint(1) NOT NULL DEFAULT 0,
  `image` text DEFAULT NULL,
  `createdAt` datetime(3) NOT NULL,
  `updatedAt` datetime(3) NOT NULL,
  `role` varchar(16) NOT NULL,
  `providerGroups` mediumtext DEFAULT NULL,
  `twoFactorEnabled` tinyint(1) NOT NULL DEFAULT 0,
  PRIMARY KEY (`id`),
  UNIQUE KEY `users_email_key` (`email`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
INSERT INTO `users` VALUES
('01MBB2SKX1Q0RARK7N127X9Y88','admin@example.com','admin@example.com',0,NULL,'2027-01-02 11:33:10.689','2027-01-02 11:33:10.689','admin',NULL,0),
('01MBB2SM4J3KXV4W0RY0TBME8E','operator@example.com','operator@example.com',0,NULL,'2027-01-02 11:33:10.930','2027-01-02 11:33:10.930','operator',NULL,0);
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!40101 SET character_set_client = utf8mb4 */;
CREATE TABLE `verifications` (
  `id` varchar(64) NOT NULL,
  `identifier` varchar(255) NOT NULL,
  `value` text NOT NULL,
  `expiresAt` datetime(3) NOT NULL,
  `createdAt` datetime(3) NOT NULL,
  `updatedAt` datetime(3) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `verifications_identifier_idx` (`identifier`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
/*!40101 SET character_set_client = @saved_cs_client */;
