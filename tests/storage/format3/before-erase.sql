BEGIN TRANSACTION;
CREATE TABLE entries (
        seq INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        body TEXT NOT NULL,
        checksum INTEGER NOT NULL);
INSERT INTO "entries" VALUES(1798835253204370,'save/identity','"2d0c269a91628afb"',1821544506);
INSERT INTO "entries" VALUES(1798835253204371,'save/run','"14ef82a0aba89d4b"',3366501560);
INSERT INTO "entries" VALUES(1798835253204372,'player/id','"9a53c40733dc7bf38b75726ebb33bd43"',1909379118);
INSERT INTO "entries" VALUES(1798835253204378,'game/single','null',3114732579);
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
INSERT INTO "records" VALUES(1,'holes','1ad6242dc3c5dd4a046fd5a5dfa93ce5',1,'2027-02-28T12:00:00.000005+00:00 0 1ad6242dc3c5dd4a046fd5a5dfa93ce5','single','2027-02-28T12:00:00.000002+00:00',NULL,0,7992435926370607352,'{"began":"2027-02-28T12:00:00.000002+00:00","deal":900,"hints":0,"id":"1ad6242dc3c5dd4a046fd5a5dfa93ce5","mode":"single","moves":["7S","6S","5S","4S","draw","4C","draw","draw","KS","AH","draw","8S","7D","8C","9S","TC","JD","QH","draw","draw","6C","5H","4H","3C","4D","3S","2D","draw","KC","draw","7H","8H","draw","draw","TD","draw","TS","draw","draw","TH","draw","3H","2C","AS","2S","AD","draw","draw"],"outlook":false,"picked_up":false,"rules":"wrap","score":3,"signed":"2027-02-28T12:00:00.000005+00:00","undos":0}',2119813282);
INSERT INTO "records" VALUES(2,'holes','a8b2285fc9f81189824526794ab2f129',1,'2027-02-28T12:00:00.000010+00:00 0 a8b2285fc9f81189824526794ab2f129','single','2027-02-28T12:00:00.000007+00:00',NULL,0,1987415432137754027,'{"began":"2027-02-28T12:00:00.000007+00:00","deal":901,"hints":0,"id":"a8b2285fc9f81189824526794ab2f129","mode":"single","moves":["8C","draw","draw","QS","JS","QC","KS","AS","draw","draw","4D","5H","6D","draw","3H","4S","draw","7D","8H","9D","TH","JC","TS","JH","TC","draw","AC","2H","AD","draw","draw","draw","3C","draw","5C","6C","7S","8D","7C","draw","draw","draw","5D","draw","QD","JD","TD","draw","2D"],"outlook":false,"picked_up":false,"rules":"wrap","score":2,"signed":"2027-02-28T12:00:00.000010+00:00","undos":0}',2380335023);
CREATE UNIQUE INDEX records_by_id ON records (kind, id);
CREATE INDEX records_by_kind ON records (kind);
CREATE INDEX holes_by_start ON records (began);
CREATE INDEX holes_by_day ON records (daily, counted) WHERE daily IS NOT NULL;
CREATE INDEX tour_holes ON records (mode) WHERE mode = 'tour';
CREATE INDEX records_by_deal ON records (kind, CASE WHEN json_valid(body) THEN
    json_extract(body, CASE kind WHEN 'holes' THEN '$.deal' ELSE '$.number' END) END);
CREATE INDEX live_entries ON entries (id) WHERE body != 'null';
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('entries',1798835253204378);
INSERT INTO "sqlite_sequence" VALUES('records',2);
COMMIT;
PRAGMA user_version = 3;
PRAGMA application_id = 1198484483;
