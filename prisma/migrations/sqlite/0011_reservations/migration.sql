ALTER TABLE "tasks" ADD COLUMN "reservation" TEXT;

CREATE TABLE "start_marks" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "reservation" TEXT NOT NULL,
  "executor" TEXT NOT NULL,
  "startedAt" REAL NOT NULL,
  "runs" TEXT NOT NULL
);
