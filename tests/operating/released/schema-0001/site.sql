BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE board_rows (
	week VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	rank INTEGER NOT NULL, 
	cekirdek INTEGER NOT NULL, 
	elo_gained DOUBLE NOT NULL, 
	matches INTEGER NOT NULL, 
	CONSTRAINT pk_board_rows PRIMARY KEY (week, person_id), 
	CONSTRAINT fk_board_rows_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_board_rows_week FOREIGN KEY(week) REFERENCES closed_weeks (week)
);
CREATE TABLE career_lines (
	match_id VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	ended_at DATETIME NOT NULL, 
	result DOUBLE, 
	CONSTRAINT pk_career_lines PRIMARY KEY (match_id, seat), 
	CONSTRAINT fk_career_lines_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_career_lines_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "career_lines" VALUES('dgthh9jitrz7',0,'anqst48mfhzx','2026-12-25 15:21:47.883000',0.5);
INSERT INTO "career_lines" VALUES('dgthh9jitrz7',1,'kwx3baz3wfz7','2026-12-25 15:21:47.883000',0.5);
INSERT INTO "career_lines" VALUES('dgthh9jitrz7',2,'fh386rfw9v8x','2026-12-25 15:21:47.883000',0.5);
INSERT INTO "career_lines" VALUES('dgthh9jitrz7',3,'z5dy3j98ft5d','2026-12-25 15:21:47.883000',0.5);
INSERT INTO "career_lines" VALUES('mbtdpqjyuxaa',0,'adrt688ycuvu','2026-12-25 15:21:48.493000',1.0);
INSERT INTO "career_lines" VALUES('mbtdpqjyuxaa',1,'u7uhda5rdaq8','2026-12-25 15:21:48.493000',0.0);
INSERT INTO "career_lines" VALUES('mbtdpqjyuxaa',2,'8g7jd2yjgcva','2026-12-25 15:21:48.493000',1.0);
INSERT INTO "career_lines" VALUES('mbtdpqjyuxaa',3,'s38kqj5yaccm','2026-12-25 15:21:48.493000',0.0);
INSERT INTO "career_lines" VALUES('uqwfqdp2n3e7',0,'9hbps9c84e8i','2026-12-25 15:21:48.639000',1.0);
INSERT INTO "career_lines" VALUES('uqwfqdp2n3e7',1,'adrt688ycuvu','2026-12-25 15:21:48.639000',0.0);
INSERT INTO "career_lines" VALUES('uqwfqdp2n3e7',2,'2nnbqahs3jc8','2026-12-25 15:21:48.639000',1.0);
INSERT INTO "career_lines" VALUES('uqwfqdp2n3e7',3,'8g7jd2yjgcva','2026-12-25 15:21:48.639000',0.0);
INSERT INTO "career_lines" VALUES('2s7vfku6axii',0,'u7uhda5rdaq8','2026-12-25 15:21:48.362000',0.0);
INSERT INTO "career_lines" VALUES('2s7vfku6axii',1,'9hbps9c84e8i','2026-12-25 15:21:48.362000',1.0);
INSERT INTO "career_lines" VALUES('2s7vfku6axii',2,'s38kqj5yaccm','2026-12-25 15:21:48.362000',0.0);
INSERT INTO "career_lines" VALUES('2s7vfku6axii',3,'2nnbqahs3jc8','2026-12-25 15:21:48.362000',1.0);
CREATE TABLE closed_weeks (
	week VARCHAR NOT NULL, 
	closed_at DATETIME NOT NULL, 
	CONSTRAINT pk_closed_weeks PRIMARY KEY (week)
);
CREATE TABLE clubs (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	sort_name VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_clubs PRIMARY KEY (id)
);
INSERT INTO "clubs" VALUES('byqjaz3tytfa','Çınaraltı Kıraathanesi','dkqavaoyk nkvaayjaqfwl','2026-12-25 15:21:38.305628');
CREATE TABLE contracts (
	match_id VARCHAR NOT NULL, 
	deal INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	bid INTEGER NOT NULL, 
	is_made BOOLEAN NOT NULL, 
	CONSTRAINT pk_contracts PRIMARY KEY (match_id, deal), 
	CONSTRAINT fk_contracts_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_contracts_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "contracts" VALUES('dgthh9jitrz7',1,'z5dy3j98ft5d',11,0);
INSERT INTO "contracts" VALUES('dgthh9jitrz7',2,'z5dy3j98ft5d',7,1);
INSERT INTO "contracts" VALUES('dgthh9jitrz7',3,'anqst48mfhzx',7,0);
CREATE TABLE entries (
	id VARCHAR NOT NULL, 
	tournament_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	seed INTEGER NOT NULL, 
	chosen_name VARCHAR, 
	folded_name VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	invited_id VARCHAR, 
	is_checked_in BOOLEAN NOT NULL, 
	has_phones BOOLEAN NOT NULL, 
	first_round INTEGER NOT NULL, 
	requested_byes JSON NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (id), 
	CONSTRAINT fk_entries_invited_id FOREIGN KEY(invited_id) REFERENCES people (id), 
	CONSTRAINT fk_entries_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "entries" VALUES('qgub3mpvwwzz','4gtgsqyi6865',1,1,'Takım 1','takım 1','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('52p4pf3dbc2u','4gtgsqyi6865',2,2,'Takım 2','takım 2','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('rp34iixhezez','ms49c34azdgt',1,1,'Takım 1','takım 1','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('mzn6g4rwrfzv','ms49c34azdgt',2,2,'Takım 2','takım 2','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('dpghx3cu6qzd','ms49c34azdgt',3,3,'Takım 3','takım 3','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('f8ma52dzidvp','w94t8pr2icqn',1,1,'Takım 1','takım 1','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('nnvtdi4unpwr','w94t8pr2icqn',2,2,'Takım 2','takım 2','entered',NULL,0,1,1,'[]');
CREATE TABLE entry_players (
	entry_id VARCHAR NOT NULL, 
	place INTEGER NOT NULL, 
	tournament_id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	CONSTRAINT pk_entry_players PRIMARY KEY (entry_id, place), 
	CONSTRAINT fk_entry_players_entry_id FOREIGN KEY(entry_id) REFERENCES entries (id), 
	CONSTRAINT fk_entry_players_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_entry_players_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id), 
	CONSTRAINT uq_entry_players_person_id_tournament_id UNIQUE (person_id, tournament_id)
);
INSERT INTO "entry_players" VALUES('qgub3mpvwwzz',0,'4gtgsqyi6865','anqst48mfhzx');
INSERT INTO "entry_players" VALUES('qgub3mpvwwzz',1,'4gtgsqyi6865','fh386rfw9v8x');
INSERT INTO "entry_players" VALUES('52p4pf3dbc2u',0,'4gtgsqyi6865','kwx3baz3wfz7');
INSERT INTO "entry_players" VALUES('52p4pf3dbc2u',1,'4gtgsqyi6865','z5dy3j98ft5d');
INSERT INTO "entry_players" VALUES('rp34iixhezez',0,'ms49c34azdgt','adrt688ycuvu');
INSERT INTO "entry_players" VALUES('rp34iixhezez',1,'ms49c34azdgt','8g7jd2yjgcva');
INSERT INTO "entry_players" VALUES('mzn6g4rwrfzv',0,'ms49c34azdgt','u7uhda5rdaq8');
INSERT INTO "entry_players" VALUES('mzn6g4rwrfzv',1,'ms49c34azdgt','s38kqj5yaccm');
INSERT INTO "entry_players" VALUES('dpghx3cu6qzd',0,'ms49c34azdgt','9hbps9c84e8i');
INSERT INTO "entry_players" VALUES('dpghx3cu6qzd',1,'ms49c34azdgt','2nnbqahs3jc8');
INSERT INTO "entry_players" VALUES('f8ma52dzidvp',0,'w94t8pr2icqn','anqst48mfhzx');
INSERT INTO "entry_players" VALUES('f8ma52dzidvp',1,'w94t8pr2icqn','fh386rfw9v8x');
INSERT INTO "entry_players" VALUES('nnvtdi4unpwr',0,'w94t8pr2icqn','kwx3baz3wfz7');
INSERT INTO "entry_players" VALUES('nnvtdi4unpwr',1,'w94t8pr2icqn','z5dy3j98ft5d');
CREATE TABLE heartbeats (
	name VARCHAR NOT NULL, 
	beat_at DATETIME NOT NULL, 
	CONSTRAINT pk_heartbeats PRIMARY KEY (name)
);
INSERT INTO "heartbeats" VALUES('site','2026-12-25 15:21:52.124483');
CREATE TABLE ledger_lines (
	scope VARCHAR NOT NULL, 
	sequence INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	match_id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	week VARCHAR NOT NULL, 
	result DOUBLE NOT NULL, 
	cekirdek INTEGER NOT NULL, 
	rating_before DOUBLE NOT NULL, 
	matches_before INTEGER NOT NULL, 
	change DOUBLE NOT NULL, 
	CONSTRAINT pk_ledger_lines PRIMARY KEY (scope, sequence, seat), 
	CONSTRAINT fk_ledger_lines_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_ledger_lines_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "ledger_lines" VALUES('site',1,0,'dgthh9jitrz7','anqst48mfhzx','2026-W52',0.5,6,1500.0,0,0.0);
INSERT INTO "ledger_lines" VALUES('site',1,1,'dgthh9jitrz7','kwx3baz3wfz7','2026-W52',0.5,6,1500.0,0,0.0);
INSERT INTO "ledger_lines" VALUES('site',1,2,'dgthh9jitrz7','fh386rfw9v8x','2026-W52',0.5,6,1500.0,0,0.0);
INSERT INTO "ledger_lines" VALUES('site',1,3,'dgthh9jitrz7','z5dy3j98ft5d','2026-W52',0.5,6,1500.0,0,0.0);
INSERT INTO "ledger_lines" VALUES('byqjaz3tytfa',1,0,'dgthh9jitrz7','anqst48mfhzx','2026-W52',0.5,0,1500.0,0,0.0);
INSERT INTO "ledger_lines" VALUES('byqjaz3tytfa',1,1,'dgthh9jitrz7','kwx3baz3wfz7','2026-W52',0.5,0,1500.0,0,0.0);
INSERT INTO "ledger_lines" VALUES('byqjaz3tytfa',1,2,'dgthh9jitrz7','fh386rfw9v8x','2026-W52',0.5,0,1500.0,0,0.0);
INSERT INTO "ledger_lines" VALUES('byqjaz3tytfa',1,3,'dgthh9jitrz7','z5dy3j98ft5d','2026-W52',0.5,0,1500.0,0,0.0);
INSERT INTO "ledger_lines" VALUES('byqjaz3tytfa',2,0,'2s7vfku6axii','u7uhda5rdaq8','2026-W52',0.0,0,1500.0,0,-20.0);
INSERT INTO "ledger_lines" VALUES('byqjaz3tytfa',2,1,'2s7vfku6axii','9hbps9c84e8i','2026-W52',1.0,0,1500.0,0,20.0);
INSERT INTO "ledger_lines" VALUES('byqjaz3tytfa',2,2,'2s7vfku6axii','s38kqj5yaccm','2026-W52',0.0,0,1500.0,0,-20.0);
INSERT INTO "ledger_lines" VALUES('byqjaz3tytfa',2,3,'2s7vfku6axii','2nnbqahs3jc8','2026-W52',1.0,0,1500.0,0,20.0);
INSERT INTO "ledger_lines" VALUES('byqjaz3tytfa',3,0,'mbtdpqjyuxaa','adrt688ycuvu','2026-W52',1.0,0,1500.0,0,1.88499774443092569242e+01);
INSERT INTO "ledger_lines" VALUES('byqjaz3tytfa',3,1,'mbtdpqjyuxaa','u7uhda5rdaq8','2026-W52',0.0,0,1480.0,1,-1.88499774443092569242e+01);
INSERT INTO "ledger_lines" VALUES('byqjaz3tytfa',3,2,'mbtdpqjyuxaa','8g7jd2yjgcva','2026-W52',1.0,0,1500.0,0,1.88499774443092569242e+01);
INSERT INTO "ledger_lines" VALUES('byqjaz3tytfa',3,3,'mbtdpqjyuxaa','s38kqj5yaccm','2026-W52',0.0,0,1480.0,1,-1.88499774443092569242e+01);
INSERT INTO "ledger_lines" VALUES('byqjaz3tytfa',4,0,'uqwfqdp2n3e7','9hbps9c84e8i','2026-W52',1.0,0,1520.0,1,1.99337996219368207562e+01);
INSERT INTO "ledger_lines" VALUES('byqjaz3tytfa',4,1,'uqwfqdp2n3e7','adrt688ycuvu','2026-W52',0.0,0,1.51884997744430916104e+03,1,-1.99337996219368207562e+01);
INSERT INTO "ledger_lines" VALUES('byqjaz3tytfa',4,2,'uqwfqdp2n3e7','2nnbqahs3jc8','2026-W52',1.0,0,1520.0,1,1.99337996219368207562e+01);
INSERT INTO "ledger_lines" VALUES('byqjaz3tytfa',4,3,'uqwfqdp2n3e7','8g7jd2yjgcva','2026-W52',0.0,0,1.51884997744430916104e+03,1,-1.99337996219368207562e+01);
CREATE TABLE lobby_kept_seats (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	person_id VARCHAR, 
	"key" VARCHAR NOT NULL, 
	keeper_id VARCHAR, 
	until DATETIME, 
	CONSTRAINT pk_lobby_kept_seats PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_lobby_kept_seats_keeper_id FOREIGN KEY(keeper_id) REFERENCES people (id), 
	CONSTRAINT fk_lobby_kept_seats_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_lobby_kept_seats_table_id FOREIGN KEY(table_id) REFERENCES lobby_tables (id)
);
CREATE TABLE lobby_sitters (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	sat_at DATETIME NOT NULL, 
	away_since DATETIME, 
	CONSTRAINT pk_lobby_sitters PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_lobby_sitters_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_lobby_sitters_table_id FOREIGN KEY(table_id) REFERENCES lobby_tables (id), 
	CONSTRAINT uq_lobby_sitters_person_id UNIQUE (person_id)
);
CREATE TABLE lobby_tables (
	id VARCHAR NOT NULL, 
	host_id VARCHAR NOT NULL, 
	deals INTEGER NOT NULL, 
	raise_after_ruff BOOLEAN NOT NULL, 
	is_rated BOOLEAN NOT NULL, 
	is_listed BOOLEAN NOT NULL, 
	opened_at DATETIME NOT NULL, 
	empty_since DATETIME, 
	rematch_of VARCHAR, 
	match_id VARCHAR, 
	CONSTRAINT pk_lobby_tables PRIMARY KEY (id), 
	CONSTRAINT fk_lobby_tables_host_id FOREIGN KEY(host_id) REFERENCES people (id), 
	CONSTRAINT fk_lobby_tables_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_lobby_tables_rematch_of FOREIGN KEY(rematch_of) REFERENCES matches (id), 
	CONSTRAINT uq_lobby_tables_match_id UNIQUE (match_id), 
	CONSTRAINT uq_lobby_tables_rematch_of UNIQUE (rematch_of)
);
CREATE TABLE log_lines (
	id INTEGER NOT NULL, 
	tournament_id VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	actor_id VARCHAR, 
	code VARCHAR NOT NULL, 
	facts JSON NOT NULL, 
	reason VARCHAR NOT NULL, 
	CONSTRAINT pk_log_lines PRIMARY KEY (id), 
	CONSTRAINT fk_log_lines_actor_id FOREIGN KEY(actor_id) REFERENCES people (id), 
	CONSTRAINT fk_log_lines_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "log_lines" VALUES(1,'4gtgsqyi6865','2026-12-25 15:21:40.296698','f9qe96du4yvj','started','{"seeding": "entry", "lots": "a73702009d813b1ae89af6937528dba8"}','');
INSERT INTO "log_lines" VALUES(2,'ms49c34azdgt','2026-12-25 15:21:48.274124','f9qe96du4yvj','started','{"seeding": "entry", "lots": "f03e967f7109857f50547e846a955558"}','');
INSERT INTO "log_lines" VALUES(3,'ms49c34azdgt','2026-12-25 15:21:48.913772','f9qe96du4yvj','corrected','{"match": "2s7vfku6axii", "round": 1, "sides": [["mzn6g4rwrfzv"], ["dpghx3cu6qzd"]], "score": [-80, 210], "winner": 1, "forfeit": false, "was": {"score": [100, 50], "winner": 0, "forfeit": false}}','Yazboz yanlış toplanmış');
INSERT INTO "log_lines" VALUES(4,'w94t8pr2icqn','2026-12-25 15:21:49.254855','f9qe96du4yvj','started','{"seeding": "entry", "lots": "e863a6b793a1b7a7a2d67571fff38d06"}','');
CREATE TABLE match_events (
	match_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	at_ms BIGINT NOT NULL, 
	kind VARCHAR NOT NULL, 
	seat INTEGER, 
	value JSON, 
	CONSTRAINT pk_match_events PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_match_events_match_id FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "match_events" VALUES('dgthh9jitrz7',1,1798212100322,'open',NULL,1798212700322);
INSERT INTO "match_events" VALUES('dgthh9jitrz7',2,1798212100950,'pledge',0,'"e5282c7e320845f7cf5a83dac70965eff7dabe7c7c30b374e44252a5bef61482"');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',3,1798212100993,'pledge',1,'"d8e38f9d194ab238c7fd8763ae9da0a8c3e95e9fc05f0e3c0d0641963b2e3946"');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',4,1798212101036,'pledge',2,'"35e87f875a2470ac2155a5c01133a7d0df9ed53ee905c57b05674e5a27329598"');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',5,1798212101084,'pledge',3,'"35f2029eb761e230ee5422703a781800c04f4522dac4ab11713c1ff9d27462a9"');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',6,1798212101084,'lock',NULL,NULL);
INSERT INTO "match_events" VALUES('dgthh9jitrz7',7,1798212101168,'reveal',0,'"d40b7927c9002bcfd63a8848725ddb473c86a13999ace9c1b4c2f3edca5edc25"');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',8,1798212101221,'reveal',1,'"e2a9704e4b0fb15c399311ffa76524a6243af33b82d90ce3862c6a58617fc48e"');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',9,1798212101271,'reveal',2,'"c2d2e11d67b9065c20f7737476b677e05fb425af15970bd6d717e4a8e1bc80ab"');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',10,1798212101291,'reveal',3,'"94261a5b70933139b26fd00fac8dd47341e550345306923bec7e014217c97884"');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',11,1798212101291,'deal',NULL,2000);
INSERT INTO "match_events" VALUES('dgthh9jitrz7',12,1798212101354,'act',2,'["8", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',13,1798212101398,'act',3,'["9", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',14,1798212101428,'act',0,'["pass", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',15,1798212101460,'act',1,'["pass", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',16,1798212101501,'act',2,'["10", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',17,1798212101549,'act',3,'["11", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',18,1798212101594,'act',2,'["pass", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',19,1798212101632,'act',3,'["C", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',20,1798212101685,'act',3,'["H9", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',21,1798212101744,'act',0,'["HT", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',22,1798212101780,'act',3,'["HQ", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',23,1798212101824,'act',2,'["H8", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',24,1798212101868,'act',3,'["ST", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',25,1798212101920,'act',2,'["S2", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',26,1798212101972,'act',3,'["SK", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',27,1798212102018,'act',0,'["S3", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',28,1798212102069,'act',3,'["HK", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',29,1798212102118,'act',0,'["HA", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',30,1798212102164,'act',3,'["H6", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',31,1798212102200,'act',2,'["HJ", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',32,1798212102244,'act',0,'["DT", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',33,1798212102284,'act',3,'["D2", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',34,1798212102318,'act',2,'["DA", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',35,1798212102359,'act',3,'["D5", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',36,1798212102404,'act',2,'["H5", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',37,1798212102445,'act',3,'["H7", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',38,1798212102496,'act',0,'["H4", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',39,1798212102539,'act',3,'["C9", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',40,1798212102597,'act',3,'["D6", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',41,1798212102651,'act',2,'["D9", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',42,1798212102687,'act',3,'["DQ", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',43,1798212102715,'act',0,'["DJ", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',44,1798212102741,'act',3,'["C5", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',45,1798212102765,'act',0,'["CQ", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',46,1798212102796,'act',3,'["C7", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',47,1798212102848,'act',2,'["CA", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',48,1798212102896,'act',2,'["D3", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',49,1798212102949,'act',3,'["D4", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',50,1798212103005,'act',0,'["CT", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',51,1798212103069,'act',3,'["D7", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',52,1798212103124,'act',0,'["H2", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',53,1798212103187,'act',3,'["D8", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',54,1798212103216,'act',2,'["C4", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',55,1798212103248,'act',3,'["H3", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',56,1798212103280,'act',2,'["S9", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',57,1798212103320,'act',3,'["SQ", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',58,1798212103385,'act',0,'["S4", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',59,1798212103437,'act',3,'["SA", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',60,1798212103516,'act',3,'["S8", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',61,1798212103584,'act',2,'["S6", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',62,1798212103644,'act',3,'["S7", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',63,1798212103692,'act',0,'["C8", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',64,1798212103764,'act',0,'["CJ", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',65,1798212103807,'act',3,'["S5", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',66,1798212103856,'act',2,'["CK", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',67,1798212103908,'act',3,'["C3", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',68,1798212103954,'act',2,'["DK", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',69,1798212103985,'act',3,'["C6", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',70,1798212104019,'act',0,'["C2", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',71,1798212104061,'act',3,'["SJ", 8000]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',72,1798212104107,'act',3,'["pass", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',73,1798212104140,'act',0,'["pass", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',74,1798212104173,'act',1,'["pass", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',75,1798212104217,'act',2,'["pass", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',76,1798212104254,'act',3,'["H", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',77,1798212104289,'act',3,'["SQ", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',78,1798212104332,'act',0,'["SK", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',79,1798212104365,'act',3,'["S9", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',80,1798212104388,'act',2,'["SA", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',81,1798212104424,'act',2,'["S5", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',82,1798212104468,'act',3,'["S7", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',83,1798212104506,'act',0,'["S6", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',84,1798212104545,'act',3,'["SJ", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',85,1798212104588,'act',3,'["S3", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',86,1798212104629,'act',2,'["ST", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',87,1798212104654,'act',3,'["S8", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',88,1798212104709,'act',0,'["HT", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',89,1798212104740,'act',0,'["C6", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',90,1798212104781,'act',3,'["C7", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',91,1798212104820,'act',2,'["C8", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',92,1798212104868,'act',3,'["CA", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',93,1798212104909,'act',3,'["HA", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',94,1798212104957,'act',0,'["H9", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',95,1798212104989,'act',3,'["H7", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',96,1798212105008,'act',2,'["HK", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',97,1798212105037,'act',3,'["H4", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',98,1798212105064,'act',0,'["HQ", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',99,1798212105099,'act',3,'["H6", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',100,1798212105132,'act',2,'["H8", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',101,1798212105169,'act',0,'["DQ", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',102,1798212105200,'act',3,'["DT", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',103,1798212105237,'act',2,'["DK", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',104,1798212105269,'act',3,'["DA", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',105,1798212105311,'act',3,'["H5", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',106,1798212105345,'act',0,'["H2", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',107,1798212105374,'act',3,'["CK", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',108,1798212105408,'act',2,'["D7", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',109,1798212105445,'act',3,'["H3", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',110,1798212105474,'act',0,'["D9", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',111,1798212105510,'act',3,'["D5", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',112,1798212105549,'act',2,'["D6", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',113,1798212105584,'act',3,'["D4", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',114,1798212105612,'act',0,'["DJ", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',115,1798212105636,'act',3,'["D2", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',116,1798212105652,'act',2,'["S2", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',117,1798212105688,'act',0,'["D8", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',118,1798212105721,'act',3,'["CQ", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',119,1798212105757,'act',2,'["C2", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',120,1798212105800,'act',3,'["D3", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',121,1798212105828,'act',0,'["C4", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',122,1798212105864,'act',3,'["C3", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',123,1798212105901,'act',2,'["CT", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',124,1798212105925,'act',3,'["C5", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',125,1798212105976,'act',2,'["CJ", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',126,1798212106009,'act',3,'["HJ", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',127,1798212106044,'act',0,'["C9", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',128,1798212106080,'act',3,'["S4", 8000]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',129,1798212106116,'act',0,'["pass", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',130,1798212106144,'act',1,'["pass", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',131,1798212106176,'act',2,'["pass", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',132,1798212106209,'act',3,'["pass", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',133,1798212106248,'act',0,'["H", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',134,1798212106277,'act',0,'["S5", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',135,1798212106309,'act',1,'["HQ", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',136,1798212106352,'act',0,'["S9", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',137,1798212106384,'act',3,'["SA", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',138,1798212106417,'act',1,'["CT", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',139,1798212106453,'act',0,'["CJ", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',140,1798212106489,'act',3,'["CQ", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',141,1798212106533,'act',0,'["C4", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',142,1798212106569,'act',3,'["HA", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',143,1798212106608,'act',0,'["H3", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',144,1798212106638,'act',1,'["H8", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',145,1798212106660,'act',0,'["H5", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',146,1798212106688,'act',3,'["D3", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',147,1798212106748,'act',0,'["D8", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',148,1798212106787,'act',1,'["DK", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',149,1798212106813,'act',0,'["D6", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',150,1798212106840,'act',1,'["H6", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',151,1798212106869,'act',0,'["HT", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',152,1798212106909,'act',3,'["H2", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',153,1798212106944,'act',0,'["HJ", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',154,1798212106972,'act',0,'["D5", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',155,1798212107001,'act',1,'["D9", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',156,1798212107037,'act',0,'["C2", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',157,1798212107072,'act',3,'["DQ", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',158,1798212107100,'act',3,'["C3", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',159,1798212107128,'act',0,'["H7", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',160,1798212107153,'act',1,'["CK", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',161,1798212107180,'act',0,'["CA", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',162,1798212107206,'act',0,'["DA", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',163,1798212107232,'act',1,'["DT", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',164,1798212107259,'act',0,'["S8", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',165,1798212107279,'act',3,'["D4", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',166,1798212107312,'act',0,'["S6", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',167,1798212107357,'act',1,'["HK", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',168,1798212107388,'act',0,'["SK", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',169,1798212107420,'act',3,'["S3", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',170,1798212107452,'act',1,'["H9", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',171,1798212107485,'act',0,'["C8", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',172,1798212107515,'act',3,'["H4", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',173,1798212107567,'act',0,'["S4", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',174,1798212107590,'act',1,'["C5", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',175,1798212107610,'act',0,'["C6", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',176,1798212107636,'act',3,'["C9", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',177,1798212107673,'act',0,'["D2", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',178,1798212107697,'act',3,'["D7", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',179,1798212107744,'act',0,'["SJ", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',180,1798212107776,'act',1,'["DJ", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',181,1798212107794,'act',0,'["ST", 1500]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',182,1798212107811,'act',1,'["C7", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',183,1798212107836,'act',0,'["SQ", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',184,1798212107856,'act',3,'["S2", 0]');
INSERT INTO "match_events" VALUES('dgthh9jitrz7',185,1798212107883,'act',0,'["S7", 1500]');
INSERT INTO "match_events" VALUES('2s7vfku6axii',1,1798212108287,'open',NULL,NULL);
INSERT INTO "match_events" VALUES('2s7vfku6axii',2,1798212108362,'result',NULL,'{"ending": "paper", "score": [100, 50], "winner": 0}');
INSERT INTO "match_events" VALUES('mbtdpqjyuxaa',1,1798212108383,'open',NULL,NULL);
INSERT INTO "match_events" VALUES('mbtdpqjyuxaa',2,1798212108493,'result',NULL,'{"ending": "paper", "score": [100, 50], "winner": 0}');
INSERT INTO "match_events" VALUES('uqwfqdp2n3e7',1,1798212108515,'open',NULL,NULL);
INSERT INTO "match_events" VALUES('uqwfqdp2n3e7',2,1798212108639,'result',NULL,'{"ending": "paper", "score": [100, 50], "winner": 0}');
INSERT INTO "match_events" VALUES('2s7vfku6axii',3,1798212108913,'result',NULL,'{"ending": "paper", "score": [-80, 210], "winner": 1}');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',1,1798212109274,'open',NULL,1798212709274);
INSERT INTO "match_events" VALUES('f3rhdztaehiu',2,1798212109601,'pledge',0,'"b8f43bdd15964f26925d7b0b9a7aeadc02cb3f0b4ceeaec26164114b34fd67ef"');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',3,1798212109652,'pledge',1,'"71a4cf2b1382904fd5ba7e6c54f63319b908fe70b0c416c6252e83a8bc1c421c"');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',4,1798212109694,'pledge',2,'"35a62ea5cb1a7987b127423dd8c4c973b713b758531a5e14fb8c185b64444a80"');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',5,1798212109765,'pledge',3,'"e98a1d6a3aa28a895628e38e9478d90d5df7366ca42a9515d69ea77763daf657"');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',6,1798212109765,'lock',NULL,NULL);
INSERT INTO "match_events" VALUES('f3rhdztaehiu',7,1798212109840,'reveal',0,'"851c59bea4fd72729a7725b084815405030310f8a94e916f8d955118504a33ff"');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',8,1798212109880,'reveal',1,'"aa9cef0ace9deed51a5722048bb8b0134b5f6980af108afcccf1d0f00b4ac553"');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',9,1798212109922,'reveal',2,'"3e3f5afc62f197e6f1664878871db060ad2c026d05d6e886839301199e5a7543"');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',10,1798212109953,'reveal',3,'"19a93a56d67eae2936f0da9035df3e011d9660f28230ebfe085ce71b89e9c1f9"');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',11,1798212109953,'deal',NULL,2000);
INSERT INTO "match_events" VALUES('f3rhdztaehiu',12,1798212110084,'act',1,'["8", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',13,1798212110113,'act',2,'["9", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',14,1798212110153,'act',3,'["pass", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',15,1798212110180,'act',0,'["pass", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',16,1798212110205,'act',1,'["10", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',17,1798212110227,'act',2,'["11", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',18,1798212110265,'act',1,'["pass", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',19,1798212110292,'act',2,'["C", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',20,1798212110315,'act',2,'["HQ", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',21,1798212110348,'act',3,'["H5", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',22,1798212110376,'act',2,'["H4", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',23,1798212110402,'act',1,'["HA", 1500]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',24,1798212110437,'act',1,'["SA", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',25,1798212110472,'act',2,'["S3", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',26,1798212110500,'act',3,'["SQ", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',27,1798212110540,'act',2,'["S5", 1500]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',28,1798212110578,'act',1,'["H2", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',29,1798212110608,'act',2,'["HT", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',30,1798212110637,'act',3,'["HJ", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',31,1798212110668,'act',2,'["H8", 1500]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',32,1798212110700,'act',3,'["D6", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',33,1798212110728,'act',2,'["CA", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',34,1798212110768,'act',1,'["DQ", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',35,1798212110796,'act',2,'["DA", 1500]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',36,1798212110828,'act',2,'["CQ", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',37,1798212110860,'act',1,'["C3", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',38,1798212110885,'act',2,'["CT", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',39,1798212110911,'act',3,'["CK", 1500]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',40,1798212110934,'act',3,'["D4", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',41,1798212110963,'act',2,'["C6", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',42,1798212110992,'act',1,'["DK", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',43,1798212111020,'act',2,'["DJ", 1500]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',44,1798212111060,'act',2,'["S9", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',45,1798212111089,'act',1,'["SJ", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',46,1798212111122,'act',2,'["SK", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',47,1798212111168,'act',3,'["S7", 1500]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',48,1798212111196,'act',2,'["H7", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',49,1798212111224,'act',3,'["H6", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',50,1798212111268,'act',2,'["C8", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',51,1798212111289,'act',1,'["CJ", 1500]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',52,1798212111315,'act',1,'["C4", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',53,1798212111345,'act',2,'["D7", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',54,1798212111380,'act',3,'["C9", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',55,1798212111416,'act',2,'["C2", 1500]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',56,1798212111449,'act',3,'["D2", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',57,1798212111484,'act',2,'["C7", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',58,1798212111520,'act',1,'["D3", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',59,1798212111552,'act',2,'["D5", 1500]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',60,1798212111593,'act',2,'["S2", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',61,1798212111625,'act',1,'["S8", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',62,1798212111653,'act',2,'["DT", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',63,1798212111678,'act',3,'["ST", 1500]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',64,1798212111703,'act',3,'["H3", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',65,1798212111737,'act',2,'["S4", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',66,1798212111769,'act',1,'["D9", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',67,1798212111801,'act',2,'["HK", 1500]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',68,1798212111828,'act',2,'["H9", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',69,1798212111861,'act',3,'["C5", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',70,1798212111904,'act',2,'["S6", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',71,1798212111937,'act',1,'["D8", 8000]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',72,1798212111969,'act',2,'["pass", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',73,1798212111997,'act',3,'["pass", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',74,1798212112032,'act',0,'["pass", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',75,1798212112064,'act',1,'["8", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',76,1798212112100,'act',1,'["S", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',77,1798212112124,'act',1,'["CT", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',78,1798212112173,'act',2,'["CA", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',79,1798212112208,'act',1,'["CK", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',80,1798212112238,'act',0,'["CQ", 1500]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',81,1798212112272,'act',2,'["HA", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',82,1798212112300,'act',1,'["H4", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',83,1798212112329,'act',0,'["H8", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',84,1798212112365,'act',1,'["H5", 1500]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',85,1798212112404,'act',2,'["HK", 0]');
INSERT INTO "match_events" VALUES('f3rhdztaehiu',86,1798212112437,'act',1,'["H2", 0]');
CREATE TABLE matches (
	id VARCHAR NOT NULL, 
	tournament_id VARCHAR, 
	club_id VARCHAR, 
	shuffle_id VARCHAR, 
	table_index INTEGER NOT NULL, 
	deals INTEGER NOT NULL, 
	raise_after_ruff BOOLEAN NOT NULL, 
	move_seconds INTEGER NOT NULL, 
	reserve_seconds INTEGER NOT NULL, 
	forfeits_latecomers BOOLEAN NOT NULL, 
	limit_minutes INTEGER, 
	opens_at DATETIME, 
	times_moved INTEGER NOT NULL, 
	successor_id VARCHAR, 
	status VARCHAR NOT NULL, 
	sit_by DATETIME, 
	due_at DATETIME, 
	ending VARCHAR, 
	score JSON, 
	winner INTEGER, 
	loser_seat INTEGER, 
	transcript JSON, 
	ended_at DATETIME, 
	ruling JSON, 
	is_rated BOOLEAN NOT NULL, 
	is_annulled BOOLEAN NOT NULL, 
	is_unsettled BOOLEAN NOT NULL, 
	sequence INTEGER, 
	CONSTRAINT pk_matches PRIMARY KEY (id), 
	CONSTRAINT fk_matches_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_matches_shuffle_id FOREIGN KEY(shuffle_id) REFERENCES shuffles (id), 
	CONSTRAINT fk_matches_successor_id FOREIGN KEY(successor_id) REFERENCES matches (id), 
	CONSTRAINT fk_matches_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id), 
	CONSTRAINT uq_matches_sequence UNIQUE (sequence)
);
INSERT INTO "matches" VALUES('dgthh9jitrz7','4gtgsqyi6865','byqjaz3tytfa','w4sm4sppi4pu',0,3,1,30,120,1,NULL,NULL,0,NULL,'finished','2026-12-25 15:31:40.322874',NULL,'played','[60, 60]',NULL,NULL,'[{"actions": ["8", "9", "pass", "pass", "10", "11", "pass", "C", "H9", "HT", "HQ", "H8", "ST", "S2", "SK", "S3", "HK", "HA", "H6", "HJ", "DT", "D2", "DA", "D5", "H5", "H7", "H4", "C9", "D6", "D9", "DQ", "DJ", "C5", "CQ", "C7", "CA", "D3", "D4", "CT", "D7", "H2", "D8", "C4", "H3", "S9", "SQ", "S4", "SA", "S8", "S6", "S7", "C8", "CJ", "S5", "CK", "C3", "DK", "C6", "C2", "SJ"], "score": [70, -110]}, {"actions": ["pass", "pass", "pass", "pass", "H", "SQ", "SK", "S9", "SA", "S5", "S7", "S6", "SJ", "S3", "ST", "S8", "HT", "C6", "C7", "C8", "CA", "HA", "H9", "H7", "HK", "H4", "HQ", "H6", "H8", "DQ", "DT", "DK", "DA", "H5", "H2", "CK", "D7", "H3", "D9", "D5", "D6", "D4", "DJ", "D2", "S2", "D8", "CQ", "C2", "D3", "C4", "C3", "CT", "C5", "CJ", "HJ", "C9", "S4"], "score": [60, 70]}, {"actions": ["pass", "pass", "pass", "pass", "H", "S5", "HQ", "S9", "SA", "CT", "CJ", "CQ", "C4", "HA", "H3", "H8", "H5", "D3", "D8", "DK", "D6", "H6", "HT", "H2", "HJ", "D5", "D9", "C2", "DQ", "C3", "H7", "CK", "CA", "DA", "DT", "S8", "D4", "S6", "HK", "SK", "S3", "H9", "C8", "H4", "S4", "C5", "C6", "C9", "D2", "D7", "SJ", "DJ", "ST", "C7", "SQ", "S2", "S7"], "score": [-70, 100]}]','2026-12-25 15:21:47.883000',NULL,1,0,0,1);
INSERT INTO "matches" VALUES('2s7vfku6axii','ms49c34azdgt','byqjaz3tytfa',NULL,0,3,1,30,120,0,NULL,NULL,0,NULL,'finished',NULL,NULL,'paper','[-80, 210]',1,NULL,'[]','2026-12-25 15:21:48.362000',NULL,1,0,0,2);
INSERT INTO "matches" VALUES('mbtdpqjyuxaa','ms49c34azdgt','byqjaz3tytfa',NULL,0,3,1,30,120,0,NULL,NULL,0,NULL,'finished',NULL,NULL,'paper','[100, 50]',0,NULL,'[]','2026-12-25 15:21:48.493000',NULL,1,0,0,3);
INSERT INTO "matches" VALUES('uqwfqdp2n3e7','ms49c34azdgt','byqjaz3tytfa',NULL,0,3,1,30,120,0,NULL,NULL,0,NULL,'finished',NULL,NULL,'paper','[100, 50]',0,NULL,'[]','2026-12-25 15:21:48.639000',NULL,1,0,0,4);
INSERT INTO "matches" VALUES('f3rhdztaehiu','w94t8pr2icqn','byqjaz3tytfa','4jhdzge8gu9i',0,3,1,30,120,1,NULL,NULL,0,NULL,'playing','2026-12-25 15:31:49.274941','2026-12-25 15:24:29.937000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL);
CREATE TABLE memberships (
	club_id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	is_organiser BOOLEAN NOT NULL, 
	joined_at DATETIME NOT NULL, 
	CONSTRAINT pk_memberships PRIMARY KEY (club_id, person_id), 
	CONSTRAINT fk_memberships_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_memberships_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "memberships" VALUES('byqjaz3tytfa','f9qe96du4yvj',1,'2026-12-25 15:21:38.305628');
INSERT INTO "memberships" VALUES('byqjaz3tytfa','anqst48mfhzx',0,'2026-12-25 15:21:38.814878');
INSERT INTO "memberships" VALUES('byqjaz3tytfa','fh386rfw9v8x',0,'2026-12-25 15:21:39.237444');
INSERT INTO "memberships" VALUES('byqjaz3tytfa','kwx3baz3wfz7',0,'2026-12-25 15:21:39.769369');
INSERT INTO "memberships" VALUES('byqjaz3tytfa','z5dy3j98ft5d',0,'2026-12-25 15:21:40.157835');
CREATE TABLE outbox (
	id VARCHAR NOT NULL, 
	topic VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	address VARCHAR NOT NULL, 
	subject VARCHAR NOT NULL, 
	body VARCHAR NOT NULL, 
	due_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_outbox PRIMARY KEY (id), 
	CONSTRAINT fk_outbox_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
CREATE TABLE pairings (
	id VARCHAR NOT NULL, 
	tournament_id VARCHAR NOT NULL, 
	slot VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	"table" INTEGER, 
	sides JSON NOT NULL, 
	label VARCHAR NOT NULL, 
	deals INTEGER, 
	bye VARCHAR, 
	is_void BOOLEAN NOT NULL, 
	is_postponed BOOLEAN NOT NULL, 
	proposed_time DATETIME, 
	proposing_team INTEGER, 
	director_called_by INTEGER, 
	sheet JSON, 
	CONSTRAINT pk_pairings PRIMARY KEY (id), 
	CONSTRAINT fk_pairings_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "pairings" VALUES('dgthh9jitrz7','4gtgsqyi6865','R1-1',1,1,'[["qgub3mpvwwzz"], ["52p4pf3dbc2u"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('7dyuby967rf8','ms49c34azdgt','R1-1',1,NULL,'[["rp34iixhezez"], []]','',NULL,'pairing',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('2s7vfku6axii','ms49c34azdgt','R1-2',1,1,'[["mzn6g4rwrfzv"], ["dpghx3cu6qzd"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('ar9u66wygjgk','ms49c34azdgt','R2-1',2,NULL,'[["dpghx3cu6qzd"], []]','',NULL,'pairing',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('mbtdpqjyuxaa','ms49c34azdgt','R2-2',2,1,'[["rp34iixhezez"], ["mzn6g4rwrfzv"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('ewhebz2ijjbv','ms49c34azdgt','R3-1',3,NULL,'[["mzn6g4rwrfzv"], []]','',NULL,'pairing',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('uqwfqdp2n3e7','ms49c34azdgt','R3-2',3,1,'[["dpghx3cu6qzd"], ["rp34iixhezez"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('f3rhdztaehiu','w94t8pr2icqn','R1-1',1,1,'[["f8ma52dzidvp"], ["nnvtdi4unpwr"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	folded_name VARCHAR NOT NULL, 
	sort_name VARCHAR NOT NULL, 
	login VARCHAR, 
	password_hash VARCHAR, 
	is_administrator BOOLEAN NOT NULL, 
	guest_of VARCHAR, 
	created_at DATETIME NOT NULL, 
	is_banned BOOLEAN NOT NULL, 
	is_deleted BOOLEAN NOT NULL, 
	email VARCHAR, 
	language VARCHAR NOT NULL, 
	wants_reminders BOOLEAN NOT NULL, 
	passes_issued INTEGER NOT NULL, 
	offered_to VARCHAR, 
	merged_into VARCHAR, 
	CONSTRAINT pk_people PRIMARY KEY (id), 
	CONSTRAINT fk_people_guest_of FOREIGN KEY(guest_of) REFERENCES clubs (id), 
	CONSTRAINT fk_people_merged_into FOREIGN KEY(merged_into) REFERENCES people (id), 
	CONSTRAINT fk_people_offered_to FOREIGN KEY(offered_to) REFERENCES people (id), 
	CONSTRAINT uq_people_login UNIQUE (login)
);
INSERT INTO "people" VALUES('f9qe96du4yvj','oyuncu1','oyuncu1','rzqcz1','oyuncu1','$argon2id$v=19$m=32768,t=3,p=1$518mY2m4vgPBjlV8XcITdQ$gyuqlVouirw8E2rUQoUfI6ICaAhdGPFrqTdKqUDdx7U',0,NULL,'2026-12-25 15:21:38.240117',0,0,NULL,'tr',1,0,NULL,NULL);
INSERT INTO "people" VALUES('anqst48mfhzx','Ayşe','ayşe','axf','ayşe','$argon2id$v=19$m=32768,t=3,p=1$PqpXLMLqi8JbMlUhFUQSBQ$ymunojjRSkVXPrVW7Z6zBuRgjNcDRi0yt+DonVghPJE',0,NULL,'2026-12-25 15:21:38.780150',0,0,NULL,'tr',1,0,NULL,NULL);
INSERT INTO "people" VALUES('fh386rfw9v8x','İbrahim','ibrahim','lbvajlp','ibrahim','$argon2id$v=19$m=32768,t=3,p=1$gcS7mZhFXyb57IegLmWniA$niZmUGZ1CRGXPUk1/rQyD38YYsJr9VVD8oK9VjTqMDw',0,NULL,'2026-12-25 15:21:39.207737',0,0,NULL,'tr',1,0,NULL,NULL);
INSERT INTO "people" VALUES('kwx3baz3wfz7','Çağla','çağla','daioa','çağla','$argon2id$v=19$m=32768,t=3,p=1$dAflTW72Z8j3TrZsWUOtVQ$uY1d/0haXfMR/AHoCFiHd10pzhq9d0Mz8uzUiFoXqpE',0,NULL,'2026-12-25 15:21:39.736309',0,0,NULL,'tr',1,0,NULL,NULL);
INSERT INTO "people" VALUES('z5dy3j98ft5d','Ömer','ömer','spfv','ömer','$argon2id$v=19$m=32768,t=3,p=1$dLwISp2ksEuWKEOBS5C/rw$akmhptOt65GZJa2ucJmU4YQRbVSlvcEr32uY12WPWbc',0,NULL,'2026-12-25 15:21:40.117594',0,0,NULL,'tr',1,0,NULL,NULL);
INSERT INTO "people" VALUES('adrt688ycuvu','Misafir 1a','misafir 1a','plwaglv 1a',NULL,NULL,0,'byqjaz3tytfa','2026-12-25 15:21:48.097479',0,0,NULL,'tr',1,0,NULL,NULL);
INSERT INTO "people" VALUES('8g7jd2yjgcva','Misafir 1b','misafir 1b','plwaglv 1b',NULL,NULL,0,'byqjaz3tytfa','2026-12-25 15:21:48.097479',0,0,NULL,'tr',1,0,NULL,NULL);
INSERT INTO "people" VALUES('u7uhda5rdaq8','Misafir 2a','misafir 2a','plwaglv 2a',NULL,NULL,0,'byqjaz3tytfa','2026-12-25 15:21:48.156630',0,0,NULL,'tr',1,0,NULL,NULL);
INSERT INTO "people" VALUES('s38kqj5yaccm','Misafir 2b','misafir 2b','plwaglv 2b',NULL,NULL,0,'byqjaz3tytfa','2026-12-25 15:21:48.156630',0,0,NULL,'tr',1,0,NULL,NULL);
INSERT INTO "people" VALUES('9hbps9c84e8i','Misafir 3a','misafir 3a','plwaglv 3a',NULL,NULL,0,'byqjaz3tytfa','2026-12-25 15:21:48.214614',0,0,NULL,'tr',1,0,NULL,NULL);
INSERT INTO "people" VALUES('2nnbqahs3jc8','Misafir 3b','misafir 3b','plwaglv 3b',NULL,NULL,0,'byqjaz3tytfa','2026-12-25 15:21:48.214614',0,0,NULL,'tr',1,0,NULL,NULL);
CREATE TABLE ratings (
	scope VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	rating DOUBLE NOT NULL, 
	matches INTEGER NOT NULL, 
	cekirdek INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (scope, person_id), 
	CONSTRAINT fk_ratings_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "ratings" VALUES('site','anqst48mfhzx',1500.0,1,6);
INSERT INTO "ratings" VALUES('site','kwx3baz3wfz7',1500.0,1,6);
INSERT INTO "ratings" VALUES('site','fh386rfw9v8x',1500.0,1,6);
INSERT INTO "ratings" VALUES('site','z5dy3j98ft5d',1500.0,1,6);
INSERT INTO "ratings" VALUES('byqjaz3tytfa','anqst48mfhzx',1500.0,1,0);
INSERT INTO "ratings" VALUES('byqjaz3tytfa','kwx3baz3wfz7',1500.0,1,0);
INSERT INTO "ratings" VALUES('byqjaz3tytfa','fh386rfw9v8x',1500.0,1,0);
INSERT INTO "ratings" VALUES('byqjaz3tytfa','z5dy3j98ft5d',1500.0,1,0);
INSERT INTO "ratings" VALUES('byqjaz3tytfa','u7uhda5rdaq8',1.46115002255569083897e+03,2,0);
INSERT INTO "ratings" VALUES('byqjaz3tytfa','9hbps9c84e8i',1.53993379962193671422e+03,2,0);
INSERT INTO "ratings" VALUES('byqjaz3tytfa','s38kqj5yaccm',1.46115002255569083897e+03,2,0);
INSERT INTO "ratings" VALUES('byqjaz3tytfa','2nnbqahs3jc8',1.53993379962193671422e+03,2,0);
INSERT INTO "ratings" VALUES('byqjaz3tytfa','adrt688ycuvu',1.49891617782237244679e+03,2,0);
INSERT INTO "ratings" VALUES('byqjaz3tytfa','8g7jd2yjgcva',1.49891617782237244679e+03,2,0);
CREATE TABLE reminders (
	topic VARCHAR NOT NULL, 
	CONSTRAINT pk_reminders PRIMARY KEY (topic)
);
CREATE TABLE reports (
	pairing_id VARCHAR NOT NULL, 
	team INTEGER NOT NULL, 
	score JSON NOT NULL, 
	sheet JSON, 
	CONSTRAINT pk_reports PRIMARY KEY (pairing_id, team), 
	CONSTRAINT fk_reports_pairing_id FOREIGN KEY(pairing_id) REFERENCES pairings (id)
);
CREATE TABLE round_archives (
	tournament_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	is_final BOOLEAN NOT NULL, 
	digest VARCHAR NOT NULL, 
	published_at DATETIME NOT NULL, 
	signed JSON NOT NULL, 
	CONSTRAINT pk_round_archives PRIMARY KEY (tournament_id, number), 
	CONSTRAINT fk_round_archives_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "round_archives" VALUES('4gtgsqyi6865',1,1,1,'7e4b386e5db035421acd8a7e49d3094934d6c79ec4a316545c68bcc86815bad1','2026-12-25 15:21:47.896215','{"format": "batak-archive/1", "title": "K\u0131\u015f Kupas\u0131, 1. tur", "published": "2026-12-25T15:21:47Z", "chain": {"tournament": "4gtgsqyi6865", "round": 1, "number": 1, "previous": null, "final": true}, "shuffles": [{"id": "w4sm4sppi4pu", "commitment": "a390c366bccfe4ae75392bec063288ddbda6fa55d47c69f31c44073872b587d3", "seed": "03ec4ef6cbdb793db706a343548b32f0044e0811eadd33edff14ed4b6c505ba1", "pledges": ["e5282c7e320845f7cf5a83dac70965eff7dabe7c7c30b374e44252a5bef61482", "d8e38f9d194ab238c7fd8763ae9da0a8c3e95e9fc05f0e3c0d0641963b2e3946", "35e87f875a2470ac2155a5c01133a7d0df9ed53ee905c57b05674e5a27329598", "35f2029eb761e230ee5422703a781800c04f4522dac4ab11713c1ff9d27462a9"], "contributions": ["d40b7927c9002bcfd63a8848725ddb473c86a13999ace9c1b4c2f3edca5edc25", "e2a9704e4b0fb15c399311ffa76524a6243af33b82d90ce3862c6a58617fc48e", "c2d2e11d67b9065c20f7737476b677e05fb425af15970bd6d717e4a8e1bc80ab", "94261a5b70933139b26fd00fac8dd47341e550345306923bec7e014217c97884"]}], "pending": [], "matches": [{"id": "dgthh9jitrz7", "shuffle": "w4sm4sppi4pu", "table": 0, "rules": {"deals": 3, "raise_after_ruff": true}, "players": ["anqst48mfhzx", "kwx3baz3wfz7", "fh386rfw9v8x", "z5dy3j98ft5d"], "deals": [{"actions": ["8", "9", "pass", "pass", "10", "11", "pass", "C", "H9", "HT", "HQ", "H8", "ST", "S2", "SK", "S3", "HK", "HA", "H6", "HJ", "DT", "D2", "DA", "D5", "H5", "H7", "H4", "C9", "D6", "D9", "DQ", "DJ", "C5", "CQ", "C7", "CA", "D3", "D4", "CT", "D7", "H2", "D8", "C4", "H3", "S9", "SQ", "S4", "SA", "S8", "S6", "S7", "C8", "CJ", "S5", "CK", "C3", "DK", "C6", "C2", "SJ"], "score": [70, -110]}, {"actions": ["pass", "pass", "pass", "pass", "H", "SQ", "SK", "S9", "SA", "S5", "S7", "S6", "SJ", "S3", "ST", "S8", "HT", "C6", "C7", "C8", "CA", "HA", "H9", "H7", "HK", "H4", "HQ", "H6", "H8", "DQ", "DT", "DK", "DA", "H5", "H2", "CK", "D7", "H3", "D9", "D5", "D6", "D4", "DJ", "D2", "S2", "D8", "CQ", "C2", "D3", "C4", "C3", "CT", "C5", "CJ", "HJ", "C9", "S4"], "score": [60, 70]}, {"actions": ["pass", "pass", "pass", "pass", "H", "S5", "HQ", "S9", "SA", "CT", "CJ", "CQ", "C4", "HA", "H3", "H8", "H5", "D3", "D8", "DK", "D6", "H6", "HT", "H2", "HJ", "D5", "D9", "C2", "DQ", "C3", "H7", "CK", "CA", "DA", "DT", "S8", "D4", "S6", "HK", "SK", "S3", "H9", "C8", "H4", "S4", "C5", "C6", "C9", "D2", "D7", "SJ", "DJ", "ST", "C7", "SQ", "S2", "S7"], "score": [-70, 100]}], "score": [60, 60], "winner": null, "ending": "played", "loser_seat": null, "ruling": null}], "site_key": "5067085fe4dc052167ef64dacb4d8ac09f0fbcf58b4f29142b7fc72cc4bb4268", "signature": "3fc134860edd4e7ad6a2c4ac5720142e2824d0a862baa79bc6e4eb80db302043408d7c6e8fe38d8f0ee24ff91be2652ffdfd3522733b95070d1b0d44faaf160b"}');
INSERT INTO "round_archives" VALUES('ms49c34azdgt',1,1,0,'2ba3a920707cc426e47b00b386eb812b6ae3eba7177e339f17d43e10e8e7723c','2026-12-25 15:21:48.383911','{"format": "batak-archive/1", "title": "Cuma Ak\u015fam\u0131, 1. tur", "published": "2026-12-25T15:21:48Z", "chain": {"tournament": "ms49c34azdgt", "round": 1, "number": 1, "previous": null, "final": false}, "shuffles": [], "pending": [], "matches": [{"id": "2s7vfku6axii", "shuffle": null, "table": 0, "rules": {"deals": 3, "raise_after_ruff": true}, "players": ["u7uhda5rdaq8", "9hbps9c84e8i", "s38kqj5yaccm", "2nnbqahs3jc8"], "deals": [], "score": [100, 50], "winner": 0, "ending": "paper", "loser_seat": null, "ruling": null}], "site_key": "5067085fe4dc052167ef64dacb4d8ac09f0fbcf58b4f29142b7fc72cc4bb4268", "signature": "3e2a00387dda655ce497dbee750b5897ae18344147eab0f14cd39a3a9ae1f4a7553a5a997f0692fb9c2f2f0be15e9349a8821d456c66b8b3d0a351b04e36ed0b"}');
INSERT INTO "round_archives" VALUES('ms49c34azdgt',2,2,0,'fd61784182afa4caecda0e3535c0fdbc37c0a9a75998b432e4a4f318cc3c5ce4','2026-12-25 15:21:48.515838','{"format": "batak-archive/1", "title": "Cuma Ak\u015fam\u0131, 2. tur", "published": "2026-12-25T15:21:48Z", "chain": {"tournament": "ms49c34azdgt", "round": 2, "number": 2, "previous": "2ba3a920707cc426e47b00b386eb812b6ae3eba7177e339f17d43e10e8e7723c", "final": false}, "shuffles": [], "pending": [], "matches": [{"id": "mbtdpqjyuxaa", "shuffle": null, "table": 0, "rules": {"deals": 3, "raise_after_ruff": true}, "players": ["adrt688ycuvu", "u7uhda5rdaq8", "8g7jd2yjgcva", "s38kqj5yaccm"], "deals": [], "score": [100, 50], "winner": 0, "ending": "paper", "loser_seat": null, "ruling": null}], "site_key": "5067085fe4dc052167ef64dacb4d8ac09f0fbcf58b4f29142b7fc72cc4bb4268", "signature": "c50d8e0e485940a24b561826f34727568c9dd6ecde844e05e05a9ce7b0ef3726d816f74e0159295a71e9428922d330527c5424c313cca1967d19b70228727608"}');
INSERT INTO "round_archives" VALUES('ms49c34azdgt',3,3,1,'a5dd2f577ea02dfb2c81a2a0cbf68243892d6bf42421f898b1515cfdf20f2d90','2026-12-25 15:21:48.668663','{"format": "batak-archive/1", "title": "Cuma Ak\u015fam\u0131, 3. tur", "published": "2026-12-25T15:21:48Z", "chain": {"tournament": "ms49c34azdgt", "round": 3, "number": 3, "previous": "fd61784182afa4caecda0e3535c0fdbc37c0a9a75998b432e4a4f318cc3c5ce4", "final": true}, "shuffles": [], "pending": [], "matches": [{"id": "uqwfqdp2n3e7", "shuffle": null, "table": 0, "rules": {"deals": 3, "raise_after_ruff": true}, "players": ["9hbps9c84e8i", "adrt688ycuvu", "2nnbqahs3jc8", "8g7jd2yjgcva"], "deals": [], "score": [100, 50], "winner": 0, "ending": "paper", "loser_seat": null, "ruling": null}], "site_key": "5067085fe4dc052167ef64dacb4d8ac09f0fbcf58b4f29142b7fc72cc4bb4268", "signature": "c80b1f01868136de5bd2c11e147e4dfd7b92d9e59b205d9601c4819d70b47c2ff077d1c7a9989944f44fd43daa8c467e5754ff98d55764247ce7b56a7149540d"}');
INSERT INTO "round_archives" VALUES('ms49c34azdgt',4,1,1,'fbe05eedbf5ae27382b26b99710a8120a410f9b152ab3a86340793f3fb2c5416','2026-12-25 15:21:48.963986','{"format": "batak-archive/1", "title": "Cuma Ak\u015fam\u0131, 1. tur", "published": "2026-12-25T15:21:48Z", "chain": {"tournament": "ms49c34azdgt", "round": 1, "number": 4, "previous": "a5dd2f577ea02dfb2c81a2a0cbf68243892d6bf42421f898b1515cfdf20f2d90", "final": true}, "shuffles": [], "pending": [], "matches": [{"id": "2s7vfku6axii", "shuffle": null, "table": 0, "rules": {"deals": 3, "raise_after_ruff": true}, "players": ["u7uhda5rdaq8", "9hbps9c84e8i", "s38kqj5yaccm", "2nnbqahs3jc8"], "deals": [], "score": [-80, 210], "winner": 1, "ending": "paper", "loser_seat": null, "ruling": null}], "site_key": "5067085fe4dc052167ef64dacb4d8ac09f0fbcf58b4f29142b7fc72cc4bb4268", "signature": "0b18363e69f1a861f1d54c1255f039ac2c188cade5964d6cb4179ef51fac4d083a52e2035ec5816651166d91cc344edfbe5ec0029fb1f76c35fe23d23b093d01"}');
CREATE TABLE rounds (
	tournament_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	starts_at DATETIME, 
	needs_archive BOOLEAN NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (tournament_id, number), 
	CONSTRAINT fk_rounds_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "rounds" VALUES('4gtgsqyi6865',1,NULL,0);
INSERT INTO "rounds" VALUES('ms49c34azdgt',1,NULL,0);
INSERT INTO "rounds" VALUES('ms49c34azdgt',2,NULL,0);
INSERT INTO "rounds" VALUES('ms49c34azdgt',3,NULL,0);
INSERT INTO "rounds" VALUES('w94t8pr2icqn',1,NULL,1);
CREATE TABLE seasons (
	id VARCHAR NOT NULL, 
	club_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	starts_on DATE NOT NULL, 
	ends_on DATE NOT NULL, 
	movers INTEGER NOT NULL, 
	previous_id VARCHAR, 
	CONSTRAINT pk_seasons PRIMARY KEY (id), 
	CONSTRAINT fk_seasons_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_seasons_previous_id FOREIGN KEY(previous_id) REFERENCES seasons (id), 
	CONSTRAINT uq_seasons_previous_id UNIQUE (previous_id)
);
CREATE TABLE seats (
	match_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_seats_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "seats" VALUES('dgthh9jitrz7',0,'anqst48mfhzx');
INSERT INTO "seats" VALUES('dgthh9jitrz7',1,'kwx3baz3wfz7');
INSERT INTO "seats" VALUES('dgthh9jitrz7',2,'fh386rfw9v8x');
INSERT INTO "seats" VALUES('dgthh9jitrz7',3,'z5dy3j98ft5d');
INSERT INTO "seats" VALUES('2s7vfku6axii',0,'u7uhda5rdaq8');
INSERT INTO "seats" VALUES('2s7vfku6axii',1,'9hbps9c84e8i');
INSERT INTO "seats" VALUES('2s7vfku6axii',2,'s38kqj5yaccm');
INSERT INTO "seats" VALUES('2s7vfku6axii',3,'2nnbqahs3jc8');
INSERT INTO "seats" VALUES('mbtdpqjyuxaa',0,'adrt688ycuvu');
INSERT INTO "seats" VALUES('mbtdpqjyuxaa',1,'u7uhda5rdaq8');
INSERT INTO "seats" VALUES('mbtdpqjyuxaa',2,'8g7jd2yjgcva');
INSERT INTO "seats" VALUES('mbtdpqjyuxaa',3,'s38kqj5yaccm');
INSERT INTO "seats" VALUES('uqwfqdp2n3e7',0,'9hbps9c84e8i');
INSERT INTO "seats" VALUES('uqwfqdp2n3e7',1,'adrt688ycuvu');
INSERT INTO "seats" VALUES('uqwfqdp2n3e7',2,'2nnbqahs3jc8');
INSERT INTO "seats" VALUES('uqwfqdp2n3e7',3,'8g7jd2yjgcva');
INSERT INTO "seats" VALUES('f3rhdztaehiu',0,'anqst48mfhzx');
INSERT INTO "seats" VALUES('f3rhdztaehiu',1,'kwx3baz3wfz7');
INSERT INTO "seats" VALUES('f3rhdztaehiu',2,'fh386rfw9v8x');
INSERT INTO "seats" VALUES('f3rhdztaehiu',3,'z5dy3j98ft5d');
CREATE TABLE shuffles (
	id VARCHAR NOT NULL, 
	seed VARCHAR NOT NULL, 
	commitment VARCHAR NOT NULL, 
	lock JSON, 
	contributions JSON, 
	CONSTRAINT pk_shuffles PRIMARY KEY (id)
);
INSERT INTO "shuffles" VALUES('w4sm4sppi4pu','03ec4ef6cbdb793db706a343548b32f0044e0811eadd33edff14ed4b6c505ba1','a390c366bccfe4ae75392bec063288ddbda6fa55d47c69f31c44073872b587d3','{"pledges": ["e5282c7e320845f7cf5a83dac70965eff7dabe7c7c30b374e44252a5bef61482", "d8e38f9d194ab238c7fd8763ae9da0a8c3e95e9fc05f0e3c0d0641963b2e3946", "35e87f875a2470ac2155a5c01133a7d0df9ed53ee905c57b05674e5a27329598", "35f2029eb761e230ee5422703a781800c04f4522dac4ab11713c1ff9d27462a9"], "seating": [{"match": "dgthh9jitrz7", "players": ["anqst48mfhzx", "kwx3baz3wfz7", "fh386rfw9v8x", "z5dy3j98ft5d"], "rules": {"deals": 3, "raise_after_ruff": true}}], "site_key": "5067085fe4dc052167ef64dacb4d8ac09f0fbcf58b4f29142b7fc72cc4bb4268", "signature": "cd6aa60b08fcb2b164964494ea409ab76b09ff6ff90d25557a1a54396e8985ea6caf5dbe2f51717374da254369afe6890269226241fc53e6d6ace395925b1c00"}','["d40b7927c9002bcfd63a8848725ddb473c86a13999ace9c1b4c2f3edca5edc25", "e2a9704e4b0fb15c399311ffa76524a6243af33b82d90ce3862c6a58617fc48e", "c2d2e11d67b9065c20f7737476b677e05fb425af15970bd6d717e4a8e1bc80ab", "94261a5b70933139b26fd00fac8dd47341e550345306923bec7e014217c97884"]');
INSERT INTO "shuffles" VALUES('4jhdzge8gu9i','48637acba097b9d7ff682750b1b1c5148a39f64851d87ab81aa65d638673fc27','b773ea1683030c87adb43e8a3069598ae572881dd2695652159ac15a3e064cc9','{"pledges": ["b8f43bdd15964f26925d7b0b9a7aeadc02cb3f0b4ceeaec26164114b34fd67ef", "71a4cf2b1382904fd5ba7e6c54f63319b908fe70b0c416c6252e83a8bc1c421c", "35a62ea5cb1a7987b127423dd8c4c973b713b758531a5e14fb8c185b64444a80", "e98a1d6a3aa28a895628e38e9478d90d5df7366ca42a9515d69ea77763daf657"], "seating": [{"match": "f3rhdztaehiu", "players": ["anqst48mfhzx", "kwx3baz3wfz7", "fh386rfw9v8x", "z5dy3j98ft5d"], "rules": {"deals": 3, "raise_after_ruff": true}}], "site_key": "5067085fe4dc052167ef64dacb4d8ac09f0fbcf58b4f29142b7fc72cc4bb4268", "signature": "d21a9d504c2398ca0df8418b11574eb0f44d613ecb126f98e01050f22402642c6e3446dd1c8b86aef44d0c0a234b7d3059d82cf3dcf09aa07fbcf738ca2d820a"}','["851c59bea4fd72729a7725b084815405030310f8a94e916f8d955118504a33ff", "aa9cef0ace9deed51a5722048bb8b0134b5f6980af108afcccf1d0f00b4ac553", "3e3f5afc62f197e6f1664878871db060ad2c026d05d6e886839301199e5a7543", "19a93a56d67eae2936f0da9035df3e011d9660f28230ebfe085ce71b89e9c1f9"]');
CREATE TABLE site_keys (
	"key" VARCHAR NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_site_keys PRIMARY KEY ("key")
);
INSERT INTO "site_keys" VALUES('5067085fe4dc052167ef64dacb4d8ac09f0fbcf58b4f29142b7fc72cc4bb4268','2026-12-25 15:21:37.316115');
CREATE TABLE tokens (
	digest VARCHAR NOT NULL, 
	purpose VARCHAR NOT NULL, 
	person_id VARCHAR, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME, 
	issuer_id VARCHAR, 
	email VARCHAR, 
	CONSTRAINT pk_tokens PRIMARY KEY (digest), 
	CONSTRAINT fk_tokens_issuer_id FOREIGN KEY(issuer_id) REFERENCES people (id), 
	CONSTRAINT fk_tokens_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "tokens" VALUES('97110f5d2be006396e654b1fe1c95dbae421c05671a132c002977819b3818cdb','setup',NULL,'2026-12-25 15:21:37.427890',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('49ef626b30e34107aa602a83c9e356aa1430e6a6f2972b6b335439ee56048ca0','api','f9qe96du4yvj','2026-12-25 15:21:38.240117',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('39781decc9d9e8e1a2552c01ec63c692f5c34316c6a0d7dcab9b20f3e434fec9','api','anqst48mfhzx','2026-12-25 15:21:38.780150',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('c3e807401f0c59b767d96373afccc404e4bb4f34691f36c875341d655fcc1ccd','api','fh386rfw9v8x','2026-12-25 15:21:39.207737',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('7c1328eaa1ab194b8db0557740dff16a37765621ff0d76ac9291e98e81507f48','api','kwx3baz3wfz7','2026-12-25 15:21:39.736309',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('738496266f1fad9837c79d5dbbdeb3811f47e532584c7739db2f8f9d97ba5833','api','z5dy3j98ft5d','2026-12-25 15:21:40.117594',NULL,NULL,NULL);
CREATE TABLE tournaments (
	id VARCHAR NOT NULL, 
	club_id VARCHAR NOT NULL, 
	season_id VARCHAR, 
	division INTEGER, 
	name VARCHAR NOT NULL, 
	"plan" JSON NOT NULL, 
	status VARCHAR NOT NULL, 
	lots VARCHAR NOT NULL, 
	draft JSON, 
	paused_at DATETIME, 
	resumes_by DATETIME, 
	champion_id VARCHAR, 
	revision INTEGER NOT NULL, 
	due_at DATETIME, 
	created_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id), 
	CONSTRAINT fk_tournaments_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_tournaments_season_id FOREIGN KEY(season_id) REFERENCES seasons (id)
);
INSERT INTO "tournaments" VALUES('4gtgsqyi6865','byqjaz3tytfa',NULL,NULL,'Kış Kupası','{"format": "round_robin", "play": "live", "deals": 3, "raise_after_ruff": true, "move_seconds": 30, "reserve_seconds": 120, "first_round_at": null, "round_every_minutes": null, "pace": "rounds", "sit_down_seconds": 600, "latecomers": "forfeit", "limit_minutes": null, "capacity": null, "needs_approval": false, "check_in_opens_at": null, "seeding": "entry", "review_pairings": false, "rounds": null, "double": false, "third_place": false, "drawn": "decider", "groups": null, "qualifiers": 2, "win_points": 2, "draw_points": 1, "loss_points": 0, "bye_points": 2, "tiebreaks": [], "disqualified_results": "stand"}','finished','a73702009d813b1ae89af6937528dba8',NULL,NULL,NULL,'52p4pf3dbc2u',11,NULL,'2026-12-25 15:21:38.380443','2026-12-25 15:21:47.896215');
INSERT INTO "tournaments" VALUES('ms49c34azdgt','byqjaz3tytfa',NULL,NULL,'Cuma Akşamı','{"format": "round_robin", "play": "paper", "deals": 3, "raise_after_ruff": true, "move_seconds": 30, "reserve_seconds": 120, "first_round_at": null, "round_every_minutes": null, "pace": "rounds", "sit_down_seconds": 600, "latecomers": "forfeit", "limit_minutes": null, "capacity": null, "needs_approval": false, "check_in_opens_at": null, "seeding": "entry", "review_pairings": false, "rounds": null, "double": false, "third_place": false, "drawn": "decider", "groups": null, "qualifiers": 2, "win_points": 2, "draw_points": 1, "loss_points": 0, "bye_points": 2, "tiebreaks": [], "disqualified_results": "stand"}','finished','f03e967f7109857f50547e846a955558',NULL,NULL,NULL,'dpghx3cu6qzd',24,NULL,'2026-12-25 15:21:48.073955','2026-12-25 15:21:48.668663');
INSERT INTO "tournaments" VALUES('w94t8pr2icqn','byqjaz3tytfa',NULL,NULL,'Bahar Kupası','{"format": "round_robin", "play": "live", "deals": 3, "raise_after_ruff": true, "move_seconds": 30, "reserve_seconds": 120, "first_round_at": null, "round_every_minutes": null, "pace": "rounds", "sit_down_seconds": 600, "latecomers": "forfeit", "limit_minutes": null, "capacity": null, "needs_approval": false, "check_in_opens_at": null, "seeding": "entry", "review_pairings": false, "rounds": null, "double": false, "third_place": false, "drawn": "decider", "groups": null, "qualifiers": 2, "win_points": 2, "draw_points": 1, "loss_points": 0, "bye_points": 2, "tiebreaks": [], "disqualified_results": "stand"}','running','e863a6b793a1b7a7a2d67571fff38d06',NULL,NULL,NULL,NULL,8,NULL,'2026-12-25 15:21:49.111257',NULL);
CREATE INDEX ix_clubs_sort_name ON clubs (sort_name);
CREATE INDEX ix_people_email ON people (email);
CREATE INDEX ix_people_guest_of_folded_name ON people (guest_of, folded_name);
CREATE INDEX ix_people_merged_into ON people (merged_into);
CREATE INDEX ix_people_offered_to ON people (offered_to);
CREATE INDEX ix_seasons_club_id ON seasons (club_id);
CREATE INDEX ix_board_rows_person_id_rank ON board_rows (person_id, rank);
CREATE INDEX ix_board_rows_week_rank ON board_rows (week, rank);
CREATE INDEX ix_memberships_person_id ON memberships (person_id);
CREATE INDEX ix_outbox_topic ON outbox (topic);
CREATE INDEX ix_ratings_scope_rating_matches ON ratings (scope, rating, matches);
CREATE INDEX ix_tokens_person_id ON tokens (person_id);
CREATE INDEX ix_tournaments_club_id ON tournaments (club_id);
CREATE INDEX ix_tournaments_due_at ON tournaments (due_at);
CREATE INDEX ix_tournaments_season_id ON tournaments (season_id);
CREATE INDEX ix_tournaments_status_created_at ON tournaments (status, created_at);
CREATE INDEX ix_entries_invited_id ON entries (invited_id);
CREATE INDEX ix_entries_tournament_id ON entries (tournament_id);
CREATE INDEX ix_log_lines_tournament_id ON log_lines (tournament_id);
CREATE INDEX ix_matches_due_at ON matches (due_at);
CREATE INDEX ix_matches_is_unsettled ON matches (is_unsettled);
CREATE INDEX ix_matches_shuffle_id ON matches (shuffle_id);
CREATE INDEX ix_matches_status ON matches (status);
CREATE INDEX ix_matches_tournament_id_status ON matches (tournament_id, status);
CREATE INDEX ix_pairings_tournament_id_round ON pairings (tournament_id, round);
CREATE INDEX ix_career_lines_person_id_ended_at ON career_lines (person_id, ended_at);
CREATE INDEX ix_contracts_person_id ON contracts (person_id);
CREATE INDEX ix_ledger_lines_match_id ON ledger_lines (match_id);
CREATE INDEX ix_ledger_lines_person_id_scope_sequence ON ledger_lines (person_id, scope, sequence);
CREATE INDEX ix_ledger_lines_scope_week_person_id_cekirdek_change ON ledger_lines (scope, week, person_id, cekirdek, change);
CREATE INDEX ix_seats_person_id ON seats (person_id);
CREATE INDEX ix_lobby_kept_seats_person_id ON lobby_kept_seats (person_id);
COMMIT;
