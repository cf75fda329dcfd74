BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE entries (
	id INTEGER NOT NULL,
	player INTEGER NOT NULL,
	day TEXT NOT NULL,
	score INTEGER NOT NULL,
	unaided BOOLEAN NOT NULL,
	PRIMARY KEY (id),
	CONSTRAINT one_entry_a_day UNIQUE (player, day),
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES(1,1,'2027-03-01',3,1);
INSERT INTO "entries" VALUES(2,2,'2027-03-01',28,1);
CREATE TABLE games (
	player INTEGER NOT NULL,
	slot TEXT NOT NULL,
	version TEXT NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (player, slot),
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES(1,'round','897cad296a526c315f471d6d37f2342d','{"id":"73acb73ff9b6d98900d2313087fb1eb3","mode":"round","rules":"wrap","moves":["AC","draw","4H","5D"],"undone":[],"undos":0,"hints":0,"outlook":false,"began":"2027-03-01T12:00:00.000011+00:00","updated":"2027-03-01T12:00:00.000012+00:00","number":1,"deals":[1,2,3,4,5,6,7,8,9],"card":[{"id":"8207786b7536a7d7f14df4e35f90b8ee","deal":1,"rules":"wrap","moves":["draw","7S","draw","AC","draw","TD","draw","draw","draw","draw","draw","draw","draw","4H","3S","4D","3C","2S","AS","KH","AH","KC","draw","9H","TS","draw","draw","5H","4C","3H","4S","5C","draw","draw","draw"],"score":16,"began":"2027-03-01T12:00:00.000008+00:00","signed":"2027-03-01T12:00:00.000011+00:00","undos":0,"hints":0,"outlook":false,"picked_up":false,"round":{"number":1,"hole":1,"previous":null,"clearable_only":false,"course":null}}],"clearable_only":false,"course":null}');
CREATE TABLE holes (
	player INTEGER NOT NULL,
	number INTEGER NOT NULL,
	digest TEXT NOT NULL,
	sender TEXT NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (player, number),
	CONSTRAINT each_hole_once UNIQUE (player, digest),
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "holes" VALUES(1,1,'a38624a974bd64af8d6882401e38917b','9906d3788c433caf','{"id":"99dcaa67642b47d814926f533077f360","deal":345960075,"rules":"wrap","moves":["TD","9S","TH","JS","draw","4D","5S","draw","draw","draw","KS","draw","KD","draw","3H","2C","3D","4H","draw","7C","8S","7H","8D","9H","8H","draw","5C","4C","draw","2D","AS","KC","AC","KH","draw","7D","draw","draw","draw","7S","draw","JH","QS","JC","QC","draw","9C","draw"],"score":3,"began":"2027-03-01T12:00:00.000004+00:00","signed":"2027-03-01T12:00:00.000007+00:00","undos":0,"hints":0,"outlook":false,"picked_up":false,"daily":"2027-03-01","counted":true}');
INSERT INTO "holes" VALUES(1,2,'cc3354a54a990e0d73e749dd064f64de','9906d3788c433caf','{"id":"8207786b7536a7d7f14df4e35f90b8ee","deal":1,"rules":"wrap","moves":["draw","7S","draw","AC","draw","TD","draw","draw","draw","draw","draw","draw","draw","4H","3S","4D","3C","2S","AS","KH","AH","KC","draw","9H","TS","draw","draw","5H","4C","3H","4S","5C","draw","draw","draw"],"score":16,"began":"2027-03-01T12:00:00.000008+00:00","signed":"2027-03-01T12:00:00.000011+00:00","undos":0,"hints":0,"outlook":false,"picked_up":false,"round":{"number":1,"hole":1,"previous":null,"clearable_only":false,"course":null}}');
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	name TEXT NOT NULL,
	name_key TEXT NOT NULL,
	holes INTEGER NOT NULL,
	settings TEXT NOT NULL,
	password_hash TEXT,
	recovery_hash TEXT,
	CONSTRAINT one_player_a_name UNIQUE (name_key)
);
INSERT INTO "players" VALUES(1,'Zoë','zoë',2,'{"four_colour":{"value":true,"at":"2027-03-01T12:00:00.000013+00:00"}}','$argon2id$v=19$m=65536,t=3,p=4$ARRVntAZ7EBVF3IRP7cofA$kYZMOo+6eFkWtzPXFRrYenRJUjAPhizjxYeQi8hyoXM','029cf09fb3abe90f7f1caeb56de42cbc4950f91dd1cbe822f118c49ed37e5dff');
INSERT INTO "players" VALUES(2,'Bob','bob',0,'{}',NULL,NULL);
CREATE TABLE rates (
	subject TEXT NOT NULL,
	uses INTEGER NOT NULL,
	until BIGINT NOT NULL,
	PRIMARY KEY (subject)
);
INSERT INTO "rates" VALUES('join 127.0.0.1',2,1803906000);
INSERT INTO "rates" VALUES('post 1',1,1803906000);
INSERT INTO "rates" VALUES('sync 1',2,1803902460);
INSERT INTO "rates" VALUES('post 2',1,1803906000);
CREATE TABLE tallies (
	day TEXT NOT NULL,
	unaided BOOLEAN NOT NULL,
	score INTEGER NOT NULL,
	players INTEGER NOT NULL,
	PRIMARY KEY (day, unaided, score)
);
INSERT INTO "tallies" VALUES('2027-03-01',1,3,1);
INSERT INTO "tallies" VALUES('2027-03-01',1,28,1);
CREATE TABLE tokens (
	hash TEXT NOT NULL,
	player INTEGER NOT NULL,
	used BIGINT NOT NULL,
	syncs BIGINT NOT NULL,
	PRIMARY KEY (hash),
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('8cca230c5ca1c81bd775861a9ab271a7555231e10d81e7ef2bce1edf66e50b1d',1,1803902400,2);
INSERT INTO "tokens" VALUES('fd345fdfab799a35b39d27c30a62ebb136d84ea26494dd39d68889b23298d6c2',2,1803902400,0);
CREATE INDEX tokens_by_player ON tokens (player);
CREATE INDEX leaders ON entries (day, score, id);
CREATE INDEX unaided_leaders ON entries (day, unaided, score, id);
CREATE INDEX rates_by_end ON rates (until);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',2);
COMMIT;
