-- Each statement can be run again after a crash: see lib/db/migrate.ts.

ALTER TABLE `tasks` ADD COLUMN `reservation` CHAR(26) CHARACTER SET ascii COLLATE ascii_bin NULL;

CREATE TABLE IF NOT EXISTS `start_marks` (
  `id` CHAR(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `reservation` CHAR(26) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `executor` VARCHAR(128) NOT NULL,
  `startedAt` DOUBLE NOT NULL,
  `runs` MEDIUMTEXT NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
