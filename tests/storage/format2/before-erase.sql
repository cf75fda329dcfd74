BEGIN TRANSACTION;
CREATE TABLE entries (
        seq INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        body TEXT NOT NULL,
        checksum INTEGER NOT NULL);
INSERT INTO "entries" VALUES(1,'save/identity','"3f37d294d2b63625"',1220979647);
INSERT INTO "entries" VALUES(7,'game/single','null',3114732579);
CREATE TABLE records (
        seq INTEGER PRIMARY KEY AUTOINCREMENT,
        kind TEXT NOT NULL,
        id TEXT NOT NULL,
        known INTEGER NOT NULL,
        place TEXT NOT NULL,
        mode TEXT,
        began TEXT,
        daily TEXT,
        counted INTEGER NOT NULL,
        digest INTEGER NOT NULL,
        body TEXT NOT NULL,
        checksum INTEGER NOT NULL);
INSERT INTO "records" VALUES(1,'holes','1bf62cfd1b5a78353576013b348d077f',1,'2027-02-28T12:00:00.000004+00:00 0 1bf62cfd1b5a78353576013b348d077f','single','2027-02-28T12:00:00.000001+00:00',NULL,0,4856891801850074849,'{"began":"2027-02-28T12:00:00.000001+00:00","deal":901,"hints":0,"id":"1bf62cfd1b5a78353576013b348d077f","mode":"single","moves":["8C","draw","draw","QS","JS","QC","KS","AS","draw","draw","4D","5H","6D","draw","3H","4S","draw","7D","8H","9D","TH","JC","TS","JH","TC","draw","AC","2H","AD","draw","draw","draw","3C","draw","5C","6C","7S","8D","7C","draw","draw","draw","5D","draw","QD","JD","TD","draw","2D"],"outlook":false,"picked_up":false,"rules":"wrap","score":2,"signed":"2027-02-28T12:00:00.000004+00:00","undos":0}',958776348);
INSERT INTO "records" VALUES(2,'holes','8447f5353f15fd891ce13eacdae500bc',1,'2027-02-28T12:00:00.000008+00:00 0 8447f5353f15fd891ce13eacdae500bc','single','2027-02-28T12:00:00.000005+00:00',NULL,0,6327600864535939372,'{"began":"2027-02-28T12:00:00.000005+00:00","deal":902,"hints":0,"id":"8447f5353f15fd891ce13eacdae500bc","mode":"single","moves":["draw","4D","3C","2S","draw","6D","draw","KH","QS","KC","QH","KS","draw","JS","TC","JD","TS","9C","8C","draw","6S","draw","TH","draw","draw","draw","draw","KD","AD","2H","3H","4C","3D","4H","draw","draw","draw","draw","7S","draw","4S","5H","draw","2C"],"outlook":false,"picked_up":false,"rules":"wrap","score":7,"signed":"2027-02-28T12:00:00.000008+00:00","undos":0}',289016455);
CREATE UNIQUE INDEX records_by_id ON records (kind, id);
CREATE INDEX records_by_kind ON records (kind);
CREATE INDEX holes_by_start ON records (began);
CREATE INDEX holes_by_day ON records (daily, counted) WHERE daily IS NOT NULL;
CREATE INDEX tour_holes ON records (mode) WHERE mode = 'tour';
CREATE INDEX live_entries ON entries (id) WHERE body != 'null';
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('entries',7);
INSERT INTO "sqlite_sequence" VALUES('records',2);
COMMIT;
PRAGMA user_version = 2;
PRAGMA application_id = 1198484482;
