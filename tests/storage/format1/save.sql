BEGIN TRANSACTION;
CREATE TABLE entries (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            body TEXT NOT NULL,
            checksum INTEGER NOT NULL);
INSERT INTO "entries" VALUES(1,'save/identity','"a6fc0715fca77037"',927814249);
INSERT INTO "entries" VALUES(2,'game/round','["round","round",1,[1,2,3,4,5,6,7,8,9],[5,"wrap","8C 7D 8H 7H draw QH JH TD JC draw JD draw 5H 6S 5D 4S 3H 4D 3C draw KD draw 3D 2C AH 2S draw 9C 8D 9H draw draw 5C draw 5S draw 7S 8S draw KC QS KH draw draw draw","draw draw",2,1,false],"2027-03-01T12:04:00+00:00","2027-03-01T12:04:00+00:00",[["ae93a6ba8a1b87bbd59c56a650cfff22",1,"wrap","draw 7S draw 3S 4D 3C 4H 5C 4C draw TD 9D TS draw draw 5S 4S 5D draw draw draw KS AS KH AC 2S AH KC QH JS QD draw 5H draw draw 9H draw JD QC draw 7C draw draw 3H draw",6,"2027-03-01T12:00:00+00:00","2027-03-01T12:01:00+00:00",0,0,false,false,[1,1,null,false,null],null,false],["ab3057c2eaf946496edd1f41ebfadba6",2,"wrap","AC draw 4H 5D 6S draw 9C 8H 9S TC draw draw AH KS QH draw 4S draw 2D draw 6C 5C 4D draw draw draw 9D 8C 7C 6H 7S 8S draw QD JC TD JD QC KC QS JS draw 6D draw 2C 3C 4C draw draw draw",1,"2027-03-01T12:01:00+00:00","2027-03-01T12:02:00+00:00",0,0,false,false,[1,2,"ae93a6ba8a1b87bbd59c56a650cfff22",false,null],null,false],["93716f8dd6a77fb70169d43703ccc0d5",3,"wrap","2S AC KS draw TD 9C 8D draw draw 6D 7C 6C draw 4D 3D draw draw AD KC QD KH AS draw 4H draw draw draw draw TC JH TS JS QC JD QH draw 6S 7D 6H 5D draw 9D 8S 7H draw draw draw",4,"2027-03-01T12:02:00+00:00","2027-03-01T12:03:00+00:00",0,0,false,false,[1,3,"ab3057c2eaf946496edd1f41ebfadba6",false,null],null,false],["ebd65abd1be80c331b6f5b4ae581f8d5",4,"wrap","4C 5H draw 8D 7S 6D 7C 8H draw 3C 2S AC draw TC 9S TS draw draw QH KH draw JS TH draw AS draw 3D 4D 5C 6C 5S 4H 3S 2C AH KS QC KD QS draw 9D 8C draw 5D 6S",-6,"2027-03-01T12:03:00+00:00","2027-03-01T12:04:00+00:00",0,0,false,false,[1,4,"93716f8dd6a77fb70169d43703ccc0d5",false,null],null,false]],false,null,null,false]',1230005790);
INSERT INTO "entries" VALUES(3,'setting/rules','["no-wrap","2027-03-01T12:00:00+00:00"]',4237509789);
INSERT INTO "entries" VALUES(4,'setting/volume','[30,"2027-03-01T12:00:00+00:00"]',64315449);
INSERT INTO "entries" VALUES(5,'day/2020-01-01','true',2302951558);
INSERT INTO "entries" VALUES(6,'day/2027-02-27','true',2241292280);
CREATE TABLE holes (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            began TEXT NOT NULL,
            daily TEXT,
            counted INTEGER NOT NULL,
            body TEXT NOT NULL,
            checksum INTEGER NOT NULL);
INSERT INTO "holes" VALUES(1,'ae93a6ba8a1b87bbd59c56a650cfff22','2027-03-01T12:00:00+00:00',NULL,0,'["ae93a6ba8a1b87bbd59c56a650cfff22",1,"wrap","draw 7S draw 3S 4D 3C 4H 5C 4C draw TD 9D TS draw draw 5S 4S 5D draw draw draw KS AS KH AC 2S AH KC QH JS QD draw 5H draw draw 9H draw JD QC draw 7C draw draw 3H draw",6,"2027-03-01T12:00:00+00:00","2027-03-01T12:01:00+00:00",0,0,false,false,[1,1,null,false,null],null,false]',2231789411);
INSERT INTO "holes" VALUES(2,'ab3057c2eaf946496edd1f41ebfadba6','2027-03-01T12:01:00+00:00',NULL,0,'["ab3057c2eaf946496edd1f41ebfadba6",2,"wrap","AC draw 4H 5D 6S draw 9C 8H 9S TC draw draw AH KS QH draw 4S draw 2D draw 6C 5C 4D draw draw draw 9D 8C 7C 6H 7S 8S draw QD JC TD JD QC KC QS JS draw 6D draw 2C 3C 4C draw draw draw",1,"2027-03-01T12:01:00+00:00","2027-03-01T12:02:00+00:00",0,0,false,false,[1,2,"ae93a6ba8a1b87bbd59c56a650cfff22",false,null],null,false]',2741101883);
INSERT INTO "holes" VALUES(3,'93716f8dd6a77fb70169d43703ccc0d5','2027-03-01T12:02:00+00:00',NULL,0,'["93716f8dd6a77fb70169d43703ccc0d5",3,"wrap","2S AC KS draw TD 9C 8D draw draw 6D 7C 6C draw 4D 3D draw draw AD KC QD KH AS draw 4H draw draw draw draw TC JH TS JS QC JD QH draw 6S 7D 6H 5D draw 9D 8S 7H draw draw draw",4,"2027-03-01T12:02:00+00:00","2027-03-01T12:03:00+00:00",0,0,false,false,[1,3,"ab3057c2eaf946496edd1f41ebfadba6",false,null],null,false]',2490175432);
INSERT INTO "holes" VALUES(4,'ebd65abd1be80c331b6f5b4ae581f8d5','2027-03-01T12:03:00+00:00',NULL,0,'["ebd65abd1be80c331b6f5b4ae581f8d5",4,"wrap","4C 5H draw 8D 7S 6D 7C 8H draw 3C 2S AC draw TC 9S TS draw draw QH KH draw JS TH draw AS draw 3D 4D 5C 6C 5S 4H 3S 2C AH KS QC KD QS draw 9D 8C draw 5D 6S",-6,"2027-03-01T12:03:00+00:00","2027-03-01T12:04:00+00:00",0,0,false,false,[1,4,"93716f8dd6a77fb70169d43703ccc0d5",false,null],null,false]',431584970);
INSERT INTO "holes" VALUES(5,'2027-02-27 first','2027-02-27T00:00:00+00:00','2027-02-27',1,'["2027-02-27 first",1532199769,"wrap","5D 6H draw draw draw draw AC KD AD draw 6C draw 9H 8H 9C TH JD QS KS AS draw 5H 4C 3H draw AH KC QH JH TD 9D 8C 7H 8S draw draw draw draw draw 3C 2S draw draw KH QC draw 2C",4,"2027-02-27T00:00:00+00:00","2027-02-27T00:02:00+00:00",0,0,false,false,null,"2027-02-27",true]',1009120594);
INSERT INTO "holes" VALUES(6,'2027-02-27 again','2027-02-27T00:05:00+00:00','2027-02-27',0,'["2027-02-27 again",1532199769,"wrap","5D 6H draw draw draw draw AC KD AD draw 6C draw 9H 8H 9C TH JD QS KS AS draw 5H 4C 3H draw AH KC QH JH TD 9D 8C 7H 8S draw draw draw draw draw 3C 2S draw draw KH QC draw 2C",4,"2027-02-27T00:05:00+00:00","2027-02-27T00:07:00+00:00",0,0,false,false,null,"2027-02-27",false]',3304495869);
INSERT INTO "holes" VALUES(7,'03292a140fc990e93dcf6a8f295c84ca','2027-03-01T22:17:00+00:00',NULL,0,'["03292a140fc990e93dcf6a8f295c84ca",617,"relaxed","8S 9S 8D 9D 8C 9C 8H 7D 6D 5C 4D 3D 2D AS KH QC JS QD KD AH draw 6S 5H 4C 3S draw 7H draw AD draw 3H draw 5S draw draw AC draw draw TD draw 7S draw TC draw draw TH draw QS draw draw 3C",0,"2027-03-01T22:17:00+00:00","2027-03-01T22:17:50+00:00",0,1,false,false,null,null,false]',1169729251);
CREATE INDEX live_entries ON entries (id) WHERE body != 'null';
CREATE INDEX holes_by_start ON holes (began);
CREATE INDEX holes_by_day ON holes (daily, counted) WHERE daily IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('entries',6);
INSERT INTO "sqlite_sequence" VALUES('holes',7);
COMMIT;
PRAGMA user_version = 1;
