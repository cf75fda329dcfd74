BEGIN TRANSACTION;
CREATE TABLE entries (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            body TEXT NOT NULL,
            checksum INTEGER NOT NULL);
INSERT INTO "entries" VALUES(1,'save/identity','"802fc42c93322107"',1331558308);
INSERT INTO "entries" VALUES(2,'note/clubhouse/address','"{\"format\": 1, \"link\": \"\", \"value\": \"http://127.0.0.1:41051\"}"',4120604418);
INSERT INTO "entries" VALUES(5,'day/2027-03-01','true',3542778255);
INSERT INTO "entries" VALUES(7,'game/daily-2027-03-01','null',286221716);
INSERT INTO "entries" VALUES(11,'game/round','["73acb73ff9b6d98900d2313087fb1eb3","round",1,[1,2,3,4,5,6,7,8,9],[2,"wrap","AC draw 4H 5D","",0,0,false],"2027-03-01T12:00:00.000011+00:00","2027-03-01T12:00:00.000012+00:00",[["8207786b7536a7d7f14df4e35f90b8ee",1,"wrap","draw 7S draw AC draw TD draw draw draw draw draw draw draw 4H 3S 4D 3C 2S AS KH AH KC draw 9H TS draw draw 5H 4C 3H 4S 5C draw draw draw",16,"2027-03-01T12:00:00.000008+00:00","2027-03-01T12:00:00.000011+00:00",0,0,false,false,[1,1,null,false,null],null,false]],false,null,null,false]',2127142352);
INSERT INTO "entries" VALUES(12,'setting/four_colour','[true,"2027-03-01T12:00:00.000013+00:00"]',497391665);
INSERT INTO "entries" VALUES(13,'note/clubhouse/posted/http://127.0.0.1:41051','"{\"format\": 1, \"link\": \"\", \"value\": {\"2027-03-01\": \"zo\\u00eb\"}}"',500435080);
INSERT INTO "entries" VALUES(17,'note/clubhouse/sync','"{\"format\": 1, \"link\": \"922d7f279d04a053\", \"value\": [2, 2, 2]}"',3285722711);
INSERT INTO "entries" VALUES(18,'note/clubhouse/games','"{\"format\": 1, \"link\": \"922d7f279d04a053\", \"value\": [{\"round\": \"456310cd0c134009\"}, {}]}"',4042573456);
CREATE TABLE holes (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            began TEXT NOT NULL,
            daily TEXT,
            counted INTEGER NOT NULL,
            body TEXT NOT NULL,
            checksum INTEGER NOT NULL);
INSERT INTO "holes" VALUES(1,'99dcaa67642b47d814926f533077f360','2027-03-01T12:00:00.000004+00:00','2027-03-01',1,'["99dcaa67642b47d814926f533077f360",345960075,"wrap","TD 9S TH JS draw 4D 5S draw draw draw KS draw KD draw 3H 2C 3D 4H draw 7C 8S 7H 8D 9H 8H draw 5C 4C draw 2D AS KC AC KH draw 7D draw draw draw 7S draw JH QS JC QC draw 9C draw",3,"2027-03-01T12:00:00.000004+00:00","2027-03-01T12:00:00.000007+00:00",0,0,false,false,null,"2027-03-01",true]',2543597099);
INSERT INTO "holes" VALUES(2,'8207786b7536a7d7f14df4e35f90b8ee','2027-03-01T12:00:00.000008+00:00',NULL,0,'["8207786b7536a7d7f14df4e35f90b8ee",1,"wrap","draw 7S draw AC draw TD draw draw draw draw draw draw draw 4H 3S 4D 3C 2S AS KH AH KC draw 9H TS draw draw 5H 4C 3H 4S 5C draw draw draw",16,"2027-03-01T12:00:00.000008+00:00","2027-03-01T12:00:00.000011+00:00",0,0,false,false,[1,1,null,false,null],null,false]',3811331684);
CREATE INDEX holes_by_start ON holes (began);
CREATE INDEX holes_by_day ON holes (daily, counted) WHERE daily IS NOT NULL;
CREATE INDEX live_entries ON entries (id) WHERE body != 'null';
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('entries',18);
INSERT INTO "sqlite_sequence" VALUES('holes',2);
COMMIT;
PRAGMA user_version = 1;
