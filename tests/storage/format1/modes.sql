BEGIN TRANSACTION;
CREATE TABLE entries (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            body TEXT NOT NULL,
            checksum INTEGER NOT NULL);
INSERT INTO "entries" VALUES(1,'save/identity','"a6bd0259a1d05ad3"',3523950893);
INSERT INTO "entries" VALUES(6,'game/tour','["b2150006869ab2ad5b4f62e437eae369","tour",1000105,[1000105,1000360,1000312,1000179,1000379,1000098,1000053,1000199,1000247],[1000360,"wrap","draw","",0,0,false],"2027-03-01T12:00:00+00:00","2027-03-01T12:00:00+00:00",[["83f61d68a28030e5289d22059ee1df25",1000105,"wrap","draw",35,"2027-03-01T12:00:00+00:00","2027-03-01T12:00:00+00:00",0,0,false,true,[1000105,1,null,false,"daisy-meadow"],null,false]],false,"daisy-meadow",null,false]',89878334);
INSERT INTO "entries" VALUES(8,'day/2027-03-01','true',3542778255);
INSERT INTO "entries" VALUES(9,'game/daily-2027-03-01','["58887e32e4a157726f80624daa657e2c","daily",345960075,[345960075],[345960075,"wrap","draw","",0,0,false],"2027-03-01T12:00:00+00:00","2027-03-01T12:00:00+00:00",[],false,null,"2027-03-01",true]',1948324963);
INSERT INTO "entries" VALUES(11,'game/daily','["30db7d5e872e900cc68eff7a57079287","daily",694231675,[694231675],[694231675,"wrap","draw","",0,0,false],"2027-03-01T12:00:00+00:00","2027-03-01T12:00:00+00:00",[],false,null,"2027-02-01",false]',3326722302);
INSERT INTO "entries" VALUES(16,'game/single','["ef4f7beadf2cf1365d63297979c0d4b6","single",6,[6],[6,"relaxed","draw","",0,0,false],"1970-01-01T00:00:05+00:00","1970-01-01T00:00:05+00:00",[],false,null,null,false]',3123032202);
INSERT INTO "entries" VALUES(17,'setting/window','[[900,700],"1970-01-01T00:00:05+00:00"]',970045045);
INSERT INTO "entries" VALUES(18,'setting/tips_seen','[["draw"],"1970-01-01T00:00:05+00:00"]',3924601428);
INSERT INTO "entries" VALUES(19,'setting/four_colour','[true,"1970-01-01T00:00:05+00:00"]',962066864);
CREATE TABLE holes (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            began TEXT NOT NULL,
            daily TEXT,
            counted INTEGER NOT NULL,
            body TEXT NOT NULL,
            checksum INTEGER NOT NULL);
INSERT INTO "holes" VALUES(1,'83f61d68a28030e5289d22059ee1df25','2027-03-01T12:00:00+00:00',NULL,0,'["83f61d68a28030e5289d22059ee1df25",1000105,"wrap","draw",35,"2027-03-01T12:00:00+00:00","2027-03-01T12:00:00+00:00",0,0,false,true,[1000105,1,null,false,"daisy-meadow"],null,false]',2527942601);
INSERT INTO "holes" VALUES(2,'7da3e831dd61c85b836466c371e38e6d','1970-01-01T00:00:05+00:00',NULL,0,'["7da3e831dd61c85b836466c371e38e6d",5,"kings-stop","draw",35,"1970-01-01T00:00:05+00:00","1970-01-01T00:00:05+00:00",0,0,false,true,null,null,false]',1271985650);
CREATE INDEX holes_by_start ON holes (began);
CREATE INDEX holes_by_day ON holes (daily, counted) WHERE daily IS NOT NULL;
CREATE INDEX live_entries ON entries (id) WHERE body != 'null';
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('entries',19);
INSERT INTO "sqlite_sequence" VALUES('holes',2);
COMMIT;
PRAGMA user_version = 1;
