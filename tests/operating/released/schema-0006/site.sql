BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE analyses (
	match_id VARCHAR NOT NULL, 
	deal INTEGER NOT NULL, 
	progress VARCHAR NOT NULL, 
	asked_at DATETIME NOT NULL, 
	claimed_until DATETIME, 
	findings JSON, 
	CONSTRAINT pk_analyses PRIMARY KEY (match_id, deal), 
	CONSTRAINT fk_analyses_match_id FOREIGN KEY(match_id) REFERENCES matches (id)
);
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
CREATE TABLE card_tallies (
	scope VARCHAR NOT NULL, 
	holder VARCHAR NOT NULL, 
	counts JSON NOT NULL, 
	CONSTRAINT pk_card_tallies PRIMARY KEY (scope, holder)
);
INSERT INTO "card_tallies" VALUES('site','0','{"aces": [1, 1, 2], "honours": [0, 0, 1, 1, 2], "longest": [0, 0, 0, 0, 2, 2], "shortest": [0, 1, 2, 1]}');
INSERT INTO "card_tallies" VALUES('site','1','{"aces": [0, 1, 3], "honours": [0, 0, 0, 0, 2, 1, 0, 1], "longest": [0, 0, 0, 0, 2, 1, 1], "shortest": [1, 1, 2]}');
INSERT INTO "card_tallies" VALUES('site','2','{"aces": [4], "honours": [0, 0, 1, 2, 0, 1], "longest": [0, 0, 0, 0, 0, 3, 1], "shortest": [2, 1, 1]}');
INSERT INTO "card_tallies" VALUES('site','3','{"aces": [1, 2, 1], "honours": [0, 0, 0, 1, 0, 3], "longest": [0, 0, 0, 0, 0, 2, 1, 1], "shortest": [0, 2, 2]}');
INSERT INTO "card_tallies" VALUES('8r7qwckpxvtx','0','{"aces": [1], "honours": [0, 0, 0, 1], "longest": [0, 0, 0, 0, 0, 1], "shortest": [0, 1]}');
INSERT INTO "card_tallies" VALUES('8r7qwckpxvtx','1','{"aces": [0, 0, 1], "honours": [0, 0, 0, 0, 0, 1], "longest": [0, 0, 0, 0, 1], "shortest": [0, 0, 1]}');
INSERT INTO "card_tallies" VALUES('8r7qwckpxvtx','2','{"aces": [1], "honours": [0, 0, 0, 1], "longest": [0, 0, 0, 0, 0, 1], "shortest": [1]}');
INSERT INTO "card_tallies" VALUES('8r7qwckpxvtx','3','{"aces": [0, 0, 1], "honours": [0, 0, 0, 0, 0, 1], "longest": [0, 0, 0, 0, 0, 1], "shortest": [0, 1]}');
INSERT INTO "card_tallies" VALUES('players','fx4efx4nknyz','{"aces": [1], "honours": [0, 0, 0, 1], "longest": [0, 0, 0, 0, 0, 1], "shortest": [0, 1]}');
INSERT INTO "card_tallies" VALUES('players','ycqs975rjamq','{"aces": [0, 0, 1], "honours": [0, 0, 0, 0, 0, 1], "longest": [0, 0, 0, 0, 1], "shortest": [0, 0, 1]}');
INSERT INTO "card_tallies" VALUES('players','gr9jzsgpy4e8','{"aces": [1], "honours": [0, 0, 0, 1], "longest": [0, 0, 0, 0, 0, 1], "shortest": [1]}');
INSERT INTO "card_tallies" VALUES('players','tuhksrpii32z','{"aces": [0, 0, 1], "honours": [0, 0, 0, 0, 0, 1], "longest": [0, 0, 0, 0, 0, 1], "shortest": [0, 1]}');
INSERT INTO "card_tallies" VALUES('8r7qwckpxvtx','6jnmmavhuhs3','{"aces": [1], "honours": [0, 0, 0, 0, 0, 0, 1], "longest": [0, 0, 0, 0, 0, 0, 0, 0, 1], "shortest": [0, 0, 0, 0, 0, 1]}');
INSERT INTO "card_tallies" VALUES('8r7qwckpxvtx','e7bt3ueyde8w','{"aces": [0, 0, 0, 0, 1], "honours": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1], "longest": [0, 0, 0, 0, 0, 0, 0, 0, 1], "shortest": [0, 0, 0, 0, 0, 1]}');
INSERT INTO "card_tallies" VALUES('players','m549pp6ibmgj','{"aces": [1], "honours": [0, 0, 0, 1], "longest": [0, 0, 0, 0, 0, 1], "shortest": [0, 1]}');
INSERT INTO "card_tallies" VALUES('players','n96nn5rf6xyy','{"aces": [0, 0, 1], "honours": [0, 0, 0, 0, 0, 1], "longest": [0, 0, 0, 0, 1], "shortest": [0, 0, 1]}');
INSERT INTO "card_tallies" VALUES('players','kf9vi49ikjmz','{"aces": [1], "honours": [0, 0, 0, 1], "longest": [0, 0, 0, 0, 0, 1], "shortest": [1]}');
INSERT INTO "card_tallies" VALUES('players','jb4htih9n8we','{"aces": [0, 0, 1], "honours": [0, 0, 0, 0, 0, 1], "longest": [0, 0, 0, 0, 0, 1], "shortest": [0, 1]}');
INSERT INTO "card_tallies" VALUES('8r7qwckpxvtx','49u5ejyazpwk','{"aces": [1], "honours": [0, 0, 0, 0, 0, 0, 1], "longest": [0, 0, 0, 0, 0, 0, 0, 0, 1], "shortest": [0, 0, 0, 0, 0, 1]}');
INSERT INTO "card_tallies" VALUES('8r7qwckpxvtx','h8camfmz9gwf','{"aces": [0, 0, 0, 0, 1], "honours": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1], "longest": [0, 0, 0, 0, 0, 0, 0, 0, 1], "shortest": [0, 0, 0, 0, 0, 1]}');
INSERT INTO "card_tallies" VALUES('xh36wvcst2r2','0','{"aces": [0, 1, 2], "honours": [0, 0, 1, 0, 2], "longest": [0, 0, 0, 0, 2, 1], "shortest": [0, 0, 2, 1]}');
INSERT INTO "card_tallies" VALUES('xh36wvcst2r2','1','{"aces": [0, 1, 2], "honours": [0, 0, 0, 0, 2, 0, 0, 1], "longest": [0, 0, 0, 0, 1, 1, 1], "shortest": [1, 1, 1]}');
INSERT INTO "card_tallies" VALUES('xh36wvcst2r2','2','{"aces": [3], "honours": [0, 0, 1, 1, 0, 1], "longest": [0, 0, 0, 0, 0, 2, 1], "shortest": [1, 1, 1]}');
INSERT INTO "card_tallies" VALUES('xh36wvcst2r2','3','{"aces": [1, 2], "honours": [0, 0, 0, 1, 0, 2], "longest": [0, 0, 0, 0, 0, 1, 1, 1], "shortest": [0, 1, 2]}');
INSERT INTO "card_tallies" VALUES('players','hq7zb8u2kvkc','{"aces": [0, 1, 2], "honours": [0, 0, 1, 0, 2], "longest": [0, 0, 0, 0, 2, 1], "shortest": [0, 0, 2, 1]}');
INSERT INTO "card_tallies" VALUES('players','cuhnsyn4pzeq','{"aces": [0, 1, 2], "honours": [0, 0, 0, 0, 2, 0, 0, 1], "longest": [0, 0, 0, 0, 1, 1, 1], "shortest": [1, 1, 1]}');
INSERT INTO "card_tallies" VALUES('players','yidxjh5tn6ve','{"aces": [3], "honours": [0, 0, 1, 1, 0, 1], "longest": [0, 0, 0, 0, 0, 2, 1], "shortest": [1, 1, 1]}');
INSERT INTO "card_tallies" VALUES('players','4jjwybwv4u96','{"aces": [1, 2], "honours": [0, 0, 0, 1, 0, 2], "longest": [0, 0, 0, 0, 0, 1, 1, 1], "shortest": [0, 1, 2]}');
INSERT INTO "card_tallies" VALUES('xh36wvcst2r2','mgwfbgf9csbq','{"aces": [0, 1, 2], "honours": [0, 0, 0, 0, 0, 0, 1, 2], "longest": [0, 0, 0, 0, 0, 0, 0, 0, 1, 2], "shortest": [0, 0, 1, 0, 1, 1]}');
INSERT INTO "card_tallies" VALUES('xh36wvcst2r2','973qhezwkt46','{"aces": [0, 0, 2, 1], "honours": [0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 1], "longest": [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 1], "shortest": [0, 0, 0, 0, 2, 1]}');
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
INSERT INTO "career_lines" VALUES('zb6tnu9bf9w2',0,'hq7zb8u2kvkc','2026-12-27 12:40:58.925000',0.0);
INSERT INTO "career_lines" VALUES('zb6tnu9bf9w2',1,'cuhnsyn4pzeq','2026-12-27 12:40:58.925000',1.0);
INSERT INTO "career_lines" VALUES('zb6tnu9bf9w2',2,'yidxjh5tn6ve','2026-12-27 12:40:58.925000',0.0);
INSERT INTO "career_lines" VALUES('zb6tnu9bf9w2',3,'4jjwybwv4u96','2026-12-27 12:40:58.925000',1.0);
INSERT INTO "career_lines" VALUES('8btvrg69un2f',0,'ki375chzstjq','2026-12-27 12:40:59.566000',1.0);
INSERT INTO "career_lines" VALUES('8btvrg69un2f',1,'5z8922269n33','2026-12-27 12:40:59.566000',0.0);
INSERT INTO "career_lines" VALUES('8btvrg69un2f',2,'q4wft4j29igx','2026-12-27 12:40:59.566000',1.0);
INSERT INTO "career_lines" VALUES('8btvrg69un2f',3,'af353n2e99pe','2026-12-27 12:40:59.566000',0.0);
INSERT INTO "career_lines" VALUES('cv8d6eq9m8jj',0,'2zmkf73rkpsz','2026-12-27 12:41:00.010000',1.0);
INSERT INTO "career_lines" VALUES('cv8d6eq9m8jj',1,'ki375chzstjq','2026-12-27 12:41:00.010000',0.0);
INSERT INTO "career_lines" VALUES('cv8d6eq9m8jj',2,'w43yi6xtfvx9','2026-12-27 12:41:00.010000',1.0);
INSERT INTO "career_lines" VALUES('cv8d6eq9m8jj',3,'q4wft4j29igx','2026-12-27 12:41:00.010000',0.0);
INSERT INTO "career_lines" VALUES('mx2y73puhiad',0,'ki375chzstjq','2026-12-27 12:41:00.128000',1.0);
INSERT INTO "career_lines" VALUES('mx2y73puhiad',1,'5z8922269n33','2026-12-27 12:41:00.128000',0.0);
INSERT INTO "career_lines" VALUES('mx2y73puhiad',2,'q4wft4j29igx','2026-12-27 12:41:00.128000',1.0);
INSERT INTO "career_lines" VALUES('mx2y73puhiad',3,'af353n2e99pe','2026-12-27 12:41:00.128000',0.0);
INSERT INTO "career_lines" VALUES('m88xe75anaze',0,'2zmkf73rkpsz','2026-12-27 12:41:00.274000',1.0);
INSERT INTO "career_lines" VALUES('m88xe75anaze',1,'ki375chzstjq','2026-12-27 12:41:00.274000',0.0);
INSERT INTO "career_lines" VALUES('m88xe75anaze',2,'w43yi6xtfvx9','2026-12-27 12:41:00.274000',1.0);
INSERT INTO "career_lines" VALUES('m88xe75anaze',3,'q4wft4j29igx','2026-12-27 12:41:00.274000',0.0);
INSERT INTO "career_lines" VALUES('suj35vnqdk79',0,'kiyvak73ktsw','2026-12-27 12:41:00.908000',1.0);
INSERT INTO "career_lines" VALUES('suj35vnqdk79',1,'nub5urw5r6j9','2026-12-27 12:41:00.908000',0.0);
INSERT INTO "career_lines" VALUES('suj35vnqdk79',2,'gpi37prcvxm8','2026-12-27 12:41:00.908000',1.0);
INSERT INTO "career_lines" VALUES('suj35vnqdk79',3,'bnbzaiepkuix','2026-12-27 12:41:00.908000',0.0);
INSERT INTO "career_lines" VALUES('3ncpckqk86ip',0,'fx4efx4nknyz','2026-12-27 12:41:01.985000',1.0);
INSERT INTO "career_lines" VALUES('3ncpckqk86ip',1,'ycqs975rjamq','2026-12-27 12:41:01.985000',0.0);
INSERT INTO "career_lines" VALUES('3ncpckqk86ip',2,'gr9jzsgpy4e8','2026-12-27 12:41:01.985000',1.0);
INSERT INTO "career_lines" VALUES('3ncpckqk86ip',3,'tuhksrpii32z','2026-12-27 12:41:01.985000',0.0);
INSERT INTO "career_lines" VALUES('cvaq4p3g9bus',0,'m549pp6ibmgj','2026-12-27 12:41:02.041000',1.0);
INSERT INTO "career_lines" VALUES('cvaq4p3g9bus',1,'n96nn5rf6xyy','2026-12-27 12:41:02.041000',0.0);
INSERT INTO "career_lines" VALUES('cvaq4p3g9bus',2,'kf9vi49ikjmz','2026-12-27 12:41:02.041000',1.0);
INSERT INTO "career_lines" VALUES('cvaq4p3g9bus',3,'jb4htih9n8we','2026-12-27 12:41:02.041000',0.0);
CREATE TABLE closed_weeks (
	week VARCHAR NOT NULL, 
	closed_at DATETIME NOT NULL, is_stale BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_closed_weeks PRIMARY KEY (week)
);
CREATE TABLE clubs (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	sort_name VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, plain_name VARCHAR DEFAULT '' NOT NULL, 
	CONSTRAINT pk_clubs PRIMARY KEY (id)
);
INSERT INTO "clubs" VALUES('6i3kkzbhjdx9','Çınaraltı Kıraathanesi','dkqavaoyk nkvaayjaqfwl','2026-12-27 12:40:52.745821','cinaralti kiraathanesi');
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
INSERT INTO "contracts" VALUES('zb6tnu9bf9w2',1,'hq7zb8u2kvkc',11,0);
INSERT INTO "contracts" VALUES('zb6tnu9bf9w2',2,'4jjwybwv4u96',9,0);
INSERT INTO "contracts" VALUES('zb6tnu9bf9w2',3,'cuhnsyn4pzeq',7,1);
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
INSERT INTO "entries" VALUES('mgwfbgf9csbq','xh36wvcst2r2',1,1,'Takım 1','takım 1','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('973qhezwkt46','xh36wvcst2r2',2,2,'Takım 2','takım 2','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('fid8wghfsbbj','tni22pjuuevs',1,1,'Takım 1','takım 1','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('xxenjfa4cks4','tni22pjuuevs',2,2,'Takım 2','takım 2','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('fw9m4y4v8eci','tni22pjuuevs',3,3,'Takım 3','takım 3','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('wm6thbpkjkcd','mfh63jzcdd82',1,1,'A1','a1','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('k2y3z4kb4tii','mfh63jzcdd82',2,2,'A2','a2','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('hs2p8i6wqva9','mfh63jzcdd82',3,3,'A3','a3','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('art7jafrdshw','syt3bwubrry7',1,1,'B1','b1','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('zyp7zcvnfzx4','syt3bwubrry7',2,2,'B2','b2','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('z844gt9st6fk','syt3bwubrry7',3,3,'B3','b3','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('6jnmmavhuhs3','8r7qwckpxvtx',1,1,'Takım 1','takım 1','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('49u5ejyazpwk','8r7qwckpxvtx',2,2,'Takım 2','takım 2','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('h8camfmz9gwf','8r7qwckpxvtx',3,3,'Takım 3','takım 3','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('e7bt3ueyde8w','8r7qwckpxvtx',4,4,'Takım 4','takım 4','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('ickax2wa4pyi','yvxmt4nfsa2d',1,1,'Takım 1','takım 1','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('dfu2qui9bu8s','yvxmt4nfsa2d',2,2,'Takım 2','takım 2','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('mzwh8tea7rq6','ciuijitjz7s6',1,1,'Takım 1','takım 1','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('tni4wbn876b8','ciuijitjz7s6',2,2,'Takım 2','takım 2','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('9hdra23gesta','dafbk6qdzqks',1,1,'Takım 1','takım 1','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('gbuhj3rkzmbq','dafbk6qdzqks',2,2,'Takım 2','takım 2','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('vkeykvi5p3uj','xjrryqw4f6zk',1,1,'Takım 1','takım 1','entered',NULL,0,1,1,'[]');
INSERT INTO "entries" VALUES('8bc64qtnjnc2','xjrryqw4f6zk',2,2,'Takım 2','takım 2','entered',NULL,0,1,1,'[]');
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
INSERT INTO "entry_players" VALUES('mgwfbgf9csbq',0,'xh36wvcst2r2','hq7zb8u2kvkc');
INSERT INTO "entry_players" VALUES('mgwfbgf9csbq',1,'xh36wvcst2r2','yidxjh5tn6ve');
INSERT INTO "entry_players" VALUES('973qhezwkt46',0,'xh36wvcst2r2','cuhnsyn4pzeq');
INSERT INTO "entry_players" VALUES('973qhezwkt46',1,'xh36wvcst2r2','4jjwybwv4u96');
INSERT INTO "entry_players" VALUES('fid8wghfsbbj',0,'tni22pjuuevs','2zmkf73rkpsz');
INSERT INTO "entry_players" VALUES('fid8wghfsbbj',1,'tni22pjuuevs','w43yi6xtfvx9');
INSERT INTO "entry_players" VALUES('xxenjfa4cks4',0,'tni22pjuuevs','ki375chzstjq');
INSERT INTO "entry_players" VALUES('xxenjfa4cks4',1,'tni22pjuuevs','q4wft4j29igx');
INSERT INTO "entry_players" VALUES('fw9m4y4v8eci',0,'tni22pjuuevs','5z8922269n33');
INSERT INTO "entry_players" VALUES('fw9m4y4v8eci',1,'tni22pjuuevs','af353n2e99pe');
INSERT INTO "entry_players" VALUES('wm6thbpkjkcd',0,'mfh63jzcdd82','zqjxtvczes5v');
INSERT INTO "entry_players" VALUES('wm6thbpkjkcd',1,'mfh63jzcdd82','ztxftapaupes');
INSERT INTO "entry_players" VALUES('k2y3z4kb4tii',0,'mfh63jzcdd82','vn7869z376i2');
INSERT INTO "entry_players" VALUES('k2y3z4kb4tii',1,'mfh63jzcdd82','afqjkpjibumk');
INSERT INTO "entry_players" VALUES('hs2p8i6wqva9',0,'mfh63jzcdd82','9ig7wp4trdqb');
INSERT INTO "entry_players" VALUES('hs2p8i6wqva9',1,'mfh63jzcdd82','w9h8wg9x68p4');
INSERT INTO "entry_players" VALUES('art7jafrdshw',0,'syt3bwubrry7','y55e54hj27fy');
INSERT INTO "entry_players" VALUES('art7jafrdshw',1,'syt3bwubrry7','69ertrpfg8y4');
INSERT INTO "entry_players" VALUES('zyp7zcvnfzx4',0,'syt3bwubrry7','kiyvak73ktsw');
INSERT INTO "entry_players" VALUES('zyp7zcvnfzx4',1,'syt3bwubrry7','gpi37prcvxm8');
INSERT INTO "entry_players" VALUES('z844gt9st6fk',0,'syt3bwubrry7','nub5urw5r6j9');
INSERT INTO "entry_players" VALUES('z844gt9st6fk',1,'syt3bwubrry7','bnbzaiepkuix');
INSERT INTO "entry_players" VALUES('6jnmmavhuhs3',0,'8r7qwckpxvtx','fx4efx4nknyz');
INSERT INTO "entry_players" VALUES('6jnmmavhuhs3',1,'8r7qwckpxvtx','gr9jzsgpy4e8');
INSERT INTO "entry_players" VALUES('49u5ejyazpwk',0,'8r7qwckpxvtx','m549pp6ibmgj');
INSERT INTO "entry_players" VALUES('49u5ejyazpwk',1,'8r7qwckpxvtx','kf9vi49ikjmz');
INSERT INTO "entry_players" VALUES('h8camfmz9gwf',0,'8r7qwckpxvtx','n96nn5rf6xyy');
INSERT INTO "entry_players" VALUES('h8camfmz9gwf',1,'8r7qwckpxvtx','jb4htih9n8we');
INSERT INTO "entry_players" VALUES('e7bt3ueyde8w',0,'8r7qwckpxvtx','ycqs975rjamq');
INSERT INTO "entry_players" VALUES('e7bt3ueyde8w',1,'8r7qwckpxvtx','tuhksrpii32z');
INSERT INTO "entry_players" VALUES('ickax2wa4pyi',0,'yvxmt4nfsa2d','vspd7yjdn23b');
INSERT INTO "entry_players" VALUES('ickax2wa4pyi',1,'yvxmt4nfsa2d','iik9dzkt5pg8');
INSERT INTO "entry_players" VALUES('dfu2qui9bu8s',0,'yvxmt4nfsa2d','td2n4gvm5yfx');
INSERT INTO "entry_players" VALUES('dfu2qui9bu8s',1,'yvxmt4nfsa2d','hfgx5zywpqma');
INSERT INTO "entry_players" VALUES('mzwh8tea7rq6',0,'ciuijitjz7s6','h38qragzyzgh');
INSERT INTO "entry_players" VALUES('mzwh8tea7rq6',1,'ciuijitjz7s6','84wbq5hid2iy');
INSERT INTO "entry_players" VALUES('tni4wbn876b8',0,'ciuijitjz7s6','cgc68jdbwtdb');
INSERT INTO "entry_players" VALUES('tni4wbn876b8',1,'ciuijitjz7s6','h7tzzuzj7fcr');
INSERT INTO "entry_players" VALUES('9hdra23gesta',0,'dafbk6qdzqks','2fjqiq2gatpj');
INSERT INTO "entry_players" VALUES('9hdra23gesta',1,'dafbk6qdzqks','pfcfxcdvn9yj');
INSERT INTO "entry_players" VALUES('gbuhj3rkzmbq',0,'dafbk6qdzqks','87359ambjmbk');
INSERT INTO "entry_players" VALUES('gbuhj3rkzmbq',1,'dafbk6qdzqks','t4yx5mp8sksm');
INSERT INTO "entry_players" VALUES('vkeykvi5p3uj',0,'xjrryqw4f6zk','pqjepwtthuum');
INSERT INTO "entry_players" VALUES('vkeykvi5p3uj',1,'xjrryqw4f6zk','3fcb4sffgcqe');
INSERT INTO "entry_players" VALUES('8bc64qtnjnc2',0,'xjrryqw4f6zk','9k8bswseji3u');
INSERT INTO "entry_players" VALUES('8bc64qtnjnc2',1,'xjrryqw4f6zk','baqw2cuszs9s');
CREATE TABLE heartbeats (
	name VARCHAR NOT NULL, 
	beat_at DATETIME NOT NULL, 
	CONSTRAINT pk_heartbeats PRIMARY KEY (name)
);
INSERT INTO "heartbeats" VALUES('site','2026-12-27 12:41:06.111614');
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
INSERT INTO "ledger_lines" VALUES('site',1,0,'zb6tnu9bf9w2','hq7zb8u2kvkc','2026-W52',0.0,3,1500.0,0,-20.0);
INSERT INTO "ledger_lines" VALUES('site',1,1,'zb6tnu9bf9w2','cuhnsyn4pzeq','2026-W52',1.0,9,1500.0,0,20.0);
INSERT INTO "ledger_lines" VALUES('site',1,2,'zb6tnu9bf9w2','yidxjh5tn6ve','2026-W52',0.0,3,1500.0,0,-20.0);
INSERT INTO "ledger_lines" VALUES('site',1,3,'zb6tnu9bf9w2','4jjwybwv4u96','2026-W52',1.0,9,1500.0,0,20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',1,0,'zb6tnu9bf9w2','hq7zb8u2kvkc','2026-W52',0.0,0,1500.0,0,-20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',1,1,'zb6tnu9bf9w2','cuhnsyn4pzeq','2026-W52',1.0,0,1500.0,0,20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',1,2,'zb6tnu9bf9w2','yidxjh5tn6ve','2026-W52',0.0,0,1500.0,0,-20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',1,3,'zb6tnu9bf9w2','4jjwybwv4u96','2026-W52',1.0,0,1500.0,0,20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',2,0,'8btvrg69un2f','ki375chzstjq','2026-W52',1.0,0,1500.0,0,20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',2,1,'8btvrg69un2f','5z8922269n33','2026-W52',0.0,0,1500.0,0,-20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',2,2,'8btvrg69un2f','q4wft4j29igx','2026-W52',1.0,0,1500.0,0,20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',2,3,'8btvrg69un2f','af353n2e99pe','2026-W52',0.0,0,1500.0,0,-20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',3,0,'cv8d6eq9m8jj','2zmkf73rkpsz','2026-W52',1.0,0,1500.0,0,2.11500225556907430748e+01);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',3,1,'cv8d6eq9m8jj','ki375chzstjq','2026-W52',0.0,0,1520.0,1,-2.11500225556907430748e+01);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',3,2,'cv8d6eq9m8jj','w43yi6xtfvx9','2026-W52',1.0,0,1500.0,0,2.11500225556907430748e+01);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',3,3,'cv8d6eq9m8jj','q4wft4j29igx','2026-W52',0.0,0,1520.0,1,-2.11500225556907430748e+01);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',4,0,'mx2y73puhiad','ki375chzstjq','2026-W52',1.0,0,1.49884997744430916097e+03,2,1.89159714994231329399e+01);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',4,1,'mx2y73puhiad','5z8922269n33','2026-W52',0.0,0,1480.0,1,-1.89159714994231329399e+01);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',4,2,'mx2y73puhiad','q4wft4j29igx','2026-W52',1.0,0,1.49884997744430916097e+03,2,1.89159714994231329399e+01);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',4,3,'mx2y73puhiad','af353n2e99pe','2026-W52',0.0,0,1480.0,1,-1.89159714994231329399e+01);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',5,0,'m88xe75anaze','2zmkf73rkpsz','2026-W52',1.0,0,1.521150022555690839e+03,1,1.98052032238020423449e+01);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',5,1,'m88xe75anaze','ki375chzstjq','2026-W52',0.0,0,1.51776594894373238276e+03,3,-1.98052032238020423449e+01);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',5,2,'m88xe75anaze','w43yi6xtfvx9','2026-W52',1.0,0,1.521150022555690839e+03,1,1.98052032238020423449e+01);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',5,3,'m88xe75anaze','q4wft4j29igx','2026-W52',0.0,0,1.51776594894373238276e+03,3,-1.98052032238020423449e+01);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',6,0,'suj35vnqdk79','kiyvak73ktsw','2026-W52',1.0,0,1500.0,0,20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',6,1,'suj35vnqdk79','nub5urw5r6j9','2026-W52',0.0,0,1500.0,0,-20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',6,2,'suj35vnqdk79','gpi37prcvxm8','2026-W52',1.0,0,1500.0,0,20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',6,3,'suj35vnqdk79','bnbzaiepkuix','2026-W52',0.0,0,1500.0,0,-20.0);
INSERT INTO "ledger_lines" VALUES('site',7,0,'3ncpckqk86ip','fx4efx4nknyz','2026-W52',1.0,0,1500.0,0,20.0);
INSERT INTO "ledger_lines" VALUES('site',7,1,'3ncpckqk86ip','ycqs975rjamq','2026-W52',0.0,0,1500.0,0,-20.0);
INSERT INTO "ledger_lines" VALUES('site',7,2,'3ncpckqk86ip','gr9jzsgpy4e8','2026-W52',1.0,0,1500.0,0,20.0);
INSERT INTO "ledger_lines" VALUES('site',7,3,'3ncpckqk86ip','tuhksrpii32z','2026-W52',0.0,0,1500.0,0,-20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',7,0,'3ncpckqk86ip','fx4efx4nknyz','2026-W52',1.0,0,1500.0,0,20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',7,1,'3ncpckqk86ip','ycqs975rjamq','2026-W52',0.0,0,1500.0,0,-20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',7,2,'3ncpckqk86ip','gr9jzsgpy4e8','2026-W52',1.0,0,1500.0,0,20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',7,3,'3ncpckqk86ip','tuhksrpii32z','2026-W52',0.0,0,1500.0,0,-20.0);
INSERT INTO "ledger_lines" VALUES('site',8,0,'cvaq4p3g9bus','m549pp6ibmgj','2026-W52',1.0,0,1500.0,0,20.0);
INSERT INTO "ledger_lines" VALUES('site',8,1,'cvaq4p3g9bus','n96nn5rf6xyy','2026-W52',0.0,0,1500.0,0,-20.0);
INSERT INTO "ledger_lines" VALUES('site',8,2,'cvaq4p3g9bus','kf9vi49ikjmz','2026-W52',1.0,0,1500.0,0,20.0);
INSERT INTO "ledger_lines" VALUES('site',8,3,'cvaq4p3g9bus','jb4htih9n8we','2026-W52',0.0,0,1500.0,0,-20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',8,0,'cvaq4p3g9bus','m549pp6ibmgj','2026-W52',1.0,0,1500.0,0,20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',8,1,'cvaq4p3g9bus','n96nn5rf6xyy','2026-W52',0.0,0,1500.0,0,-20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',8,2,'cvaq4p3g9bus','kf9vi49ikjmz','2026-W52',1.0,0,1500.0,0,20.0);
INSERT INTO "ledger_lines" VALUES('6i3kkzbhjdx9',8,3,'cvaq4p3g9bus','jb4htih9n8we','2026-W52',0.0,0,1500.0,0,-20.0);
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
INSERT INTO "log_lines" VALUES(1,'xh36wvcst2r2','2026-12-27 12:40:54.306047','ab44nsn88hw3','started','{"seeding": "entry", "lots": "5a7488c9b4ebc6551f4e182eb928bd30"}','');
INSERT INTO "log_lines" VALUES(2,'tni22pjuuevs','2026-12-27 12:40:59.466093','ab44nsn88hw3','started','{"seeding": "entry", "lots": "a2842f4fbfae724ea7e3bad81de8ce7c"}','');
INSERT INTO "log_lines" VALUES(3,'tni22pjuuevs','2026-12-27 12:40:59.789965','ab44nsn88hw3','corrected','{"match": "8btvrg69un2f", "round": 1, "sides": [["xxenjfa4cks4"], ["fw9m4y4v8eci"]], "score": [90, -20], "winner": 0, "forfeit": false, "was": {"score": [-20, 90], "winner": 1, "forfeit": false}}','Yazboz ters okunmuş');
INSERT INTO "log_lines" VALUES(4,'mfh63jzcdd82','2026-12-27 12:41:00.765899','ab44nsn88hw3','started','{"seeding": "entry", "lots": "fdb9d1b7d9a4412b745820cecb1cf2a3"}','');
INSERT INTO "log_lines" VALUES(5,'syt3bwubrry7','2026-12-27 12:41:00.765899','ab44nsn88hw3','started','{"seeding": "entry", "lots": "9bc679504d687e21561aa38ba96473c5"}','');
INSERT INTO "log_lines" VALUES(6,'8r7qwckpxvtx','2026-12-27 12:41:01.293929','ab44nsn88hw3','started','{"seeding": "entry", "lots": "07939c74f8f88a954240c8e60cf264aa"}','');
INSERT INTO "log_lines" VALUES(7,'yvxmt4nfsa2d','2026-12-27 12:41:03.113894','ab44nsn88hw3','started','{"seeding": "entry", "lots": "3efe284fb19280b3c4bc108566f5e4d7"}','');
INSERT INTO "log_lines" VALUES(8,'ciuijitjz7s6','2026-12-27 12:41:03.488435','ab44nsn88hw3','started','{"seeding": "entry", "lots": "9b875c0719985a2182e740f50701c5a9"}','');
INSERT INTO "log_lines" VALUES(9,'dafbk6qdzqks','2026-12-27 12:41:04.508925','ab44nsn88hw3','started','{"seeding": "entry", "lots": "7565da8110adcd51935d24a93d4cf383"}','');
INSERT INTO "log_lines" VALUES(10,'dafbk6qdzqks','2026-12-27 12:41:04.996846','ab44nsn88hw3','paused','{"match": "kjrteyegskkq", "round": 1, "sides": [["9hdra23gesta"], ["gbuhj3rkzmbq"]]}','');
INSERT INTO "log_lines" VALUES(11,'xjrryqw4f6zk','2026-12-27 12:41:05.316818','ab44nsn88hw3','started','{"seeding": "entry", "lots": "79c52570bcd4b88e6c19176d71d59114"}','');
INSERT INTO "log_lines" VALUES(12,'xjrryqw4f6zk','2026-12-27 12:41:05.519264','ab44nsn88hw3','round_paused','{}','');
INSERT INTO "log_lines" VALUES(13,'mfh63jzcdd82','2026-12-27 12:41:05.662704','ab44nsn88hw3','pass_issued','{"people": ["zqjxtvczes5v"]}','');
INSERT INTO "log_lines" VALUES(14,'mfh63jzcdd82','2026-12-27 12:41:05.662704','ab44nsn88hw3','pass_issued','{"people": ["ztxftapaupes"]}','');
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
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',1,1798375254322,'open',NULL,1798375854322);
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',2,1798375255466,'pledge',0,'"f50ca5391629cc9dbab928a0f91753c2971c12300a4787e639b6b750e35d080f"');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',3,1798375255496,'pledge',1,'"24021542e0951bc5aee91a4c7b426f17693571aa9f586aa58c50c6ed0374cd92"');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',4,1798375255516,'pledge',2,'"4d1812876fe6210cf963394aa08c0efdaac4f64c7bdc165121642d509171a67e"');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',5,1798375255540,'pledge',3,'"0b06a456b87b80e94bca4478ed3f0bc88762ef6847e628b0d2537f6382bb9b4b"');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',6,1798375255540,'lock',NULL,NULL);
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',7,1798375255584,'reveal',1,'"0e60f259832ad58524d0e1b6931063f5d2a7a33091700270f334f390599be665"');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',8,1798375255638,'reveal',2,'"6badc7c5b9576849fb6d9630e75d960380e84c2b955d71dfb2a28b215b59badc"');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',9,1798375255654,'reveal',3,'"7fbe90cc609bdcf8b9a3a307b291b705595b4695fcab3716adb930b6a39f5c7d"');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',10,1798375255695,'reveal',0,'"48f6b4d39c1e4a71e1e52d67314edda804207d34fad121aa1a4fb5d5ae5a8539"');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',11,1798375255695,'deal',NULL,2000);
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',12,1798375255726,'act',3,'["8", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',13,1798375255741,'act',0,'["9", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',14,1798375255754,'act',1,'["pass", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',15,1798375255771,'act',2,'["pass", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',16,1798375255784,'act',3,'["10", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',17,1798375255800,'act',0,'["11", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',18,1798375255819,'act',3,'["pass", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',19,1798375255835,'act',0,'["C", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',20,1798375255853,'act',0,'["H8", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',21,1798375255869,'act',1,'["HA", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',22,1798375255884,'act',0,'["H2", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',23,1798375255905,'act',3,'["H5", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',24,1798375255916,'act',1,'["H4", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',25,1798375255936,'act',0,'["C7", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',26,1798375255956,'act',3,'["H6", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',27,1798375255982,'act',0,'["HK", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',28,1798375256001,'act',0,'["C2", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',29,1798375256016,'act',3,'["CK", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',30,1798375256037,'act',0,'["CA", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',31,1798375256052,'act',1,'["H9", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',32,1798375256071,'act',0,'["ST", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',33,1798375256087,'act',1,'["SK", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',34,1798375256112,'act',0,'["SQ", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',35,1798375256139,'act',3,'["S8", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',36,1798375256160,'act',1,'["DK", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',37,1798375256187,'act',0,'["DT", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',38,1798375256219,'act',3,'["D2", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',39,1798375256246,'act',0,'["D6", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',40,1798375256271,'act',1,'["DQ", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',41,1798375256293,'act',0,'["D8", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',42,1798375256308,'act',3,'["D3", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',43,1798375256331,'act',0,'["DJ", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',44,1798375256359,'act',1,'["HT", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',45,1798375256387,'act',0,'["CQ", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',46,1798375256404,'act',3,'["C4", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',47,1798375256439,'act',0,'["H3", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',48,1798375256460,'act',0,'["S4", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',49,1798375256480,'act',3,'["SJ", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',50,1798375256515,'act',0,'["SA", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',51,1798375256539,'act',1,'["S9", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',52,1798375256554,'act',0,'["C3", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',53,1798375256581,'act',1,'["HJ", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',54,1798375256604,'act',0,'["C9", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',55,1798375256632,'act',3,'["CJ", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',56,1798375256654,'act',3,'["S7", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',57,1798375256680,'act',0,'["S2", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',58,1798375256700,'act',1,'["S3", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',59,1798375256720,'act',0,'["S6", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',60,1798375256747,'act',3,'["C5", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',61,1798375256768,'act',0,'["CT", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',62,1798375256781,'act',1,'["S5", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',63,1798375256799,'act',0,'["D5", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',64,1798375256822,'act',0,'["D4", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',65,1798375256833,'act',1,'["DA", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',66,1798375256852,'act',0,'["D7", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',67,1798375256868,'act',3,'["C8", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',68,1798375256885,'act',3,'["C6", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',69,1798375256907,'act',0,'["H7", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',70,1798375256924,'act',1,'["HQ", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',71,1798375256944,'act',0,'["D9", 8000]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',72,1798375256960,'act',0,'["pass", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',73,1798375256976,'act',1,'["8", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',74,1798375256992,'act',2,'["pass", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',75,1798375257015,'act',3,'["9", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',76,1798375257031,'act',1,'["pass", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',77,1798375257053,'act',3,'["H", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',78,1798375257079,'act',3,'["D3", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',79,1798375257095,'act',0,'["D5", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',80,1798375257124,'act',3,'["D7", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',81,1798375257152,'act',2,'["H3", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',82,1798375257167,'act',2,'["S3", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',83,1798375257187,'act',3,'["S9", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',84,1798375257208,'act',0,'["ST", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',85,1798375257231,'act',3,'["SA", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',86,1798375257255,'act',3,'["H2", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',87,1798375257264,'act',2,'["H4", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',88,1798375257280,'act',3,'["HJ", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',89,1798375257296,'act',0,'["HA", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',90,1798375257312,'act',0,'["H5", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',91,1798375257328,'act',3,'["HQ", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',92,1798375257350,'act',2,'["H9", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',93,1798375257359,'act',3,'["HK", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',94,1798375257377,'act',3,'["C7", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',95,1798375257404,'act',0,'["C8", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',96,1798375257419,'act',3,'["CA", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',97,1798375257447,'act',2,'["CK", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',98,1798375257457,'act',3,'["D8", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',99,1798375257471,'act',2,'["CQ", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',100,1798375257487,'act',3,'["DA", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',101,1798375257499,'act',0,'["D9", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',102,1798375257511,'act',3,'["S2", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',103,1798375257536,'act',0,'["S5", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',104,1798375257552,'act',3,'["S7", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',105,1798375257568,'act',2,'["SK", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',106,1798375257584,'act',2,'["C3", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',107,1798375257604,'act',3,'["DK", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',108,1798375257649,'act',0,'["CT", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',109,1798375257669,'act',3,'["C2", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',110,1798375257696,'act',0,'["HT", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',111,1798375257720,'act',3,'["H6", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',112,1798375257729,'act',2,'["SJ", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',113,1798375257752,'act',3,'["S6", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',114,1798375257768,'act',0,'["C4", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',115,1798375257788,'act',3,'["C5", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',116,1798375257803,'act',2,'["C9", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',117,1798375257820,'act',3,'["DT", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',118,1798375257835,'act',2,'["S8", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',119,1798375257858,'act',3,'["D2", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',120,1798375257874,'act',0,'["H7", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',121,1798375257889,'act',3,'["H8", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',122,1798375257908,'act',3,'["D6", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',123,1798375257932,'act',2,'["S4", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',124,1798375257949,'act',3,'["DJ", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',125,1798375257967,'act',0,'["C6", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',126,1798375257983,'act',3,'["D4", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',127,1798375258000,'act',0,'["CJ", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',128,1798375258012,'act',3,'["DQ", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',129,1798375258042,'act',2,'["SQ", 8000]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',130,1798375258058,'act',1,'["pass", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',131,1798375258076,'act',2,'["pass", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',132,1798375258091,'act',3,'["pass", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',133,1798375258115,'act',0,'["pass", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',134,1798375258122,'act',1,'["S", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',135,1798375258144,'act',1,'["HK", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',136,1798375258156,'act',2,'["H2", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',137,1798375258175,'act',1,'["H3", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',138,1798375258187,'act',0,'["HA", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',139,1798375258203,'act',0,'["DT", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',140,1798375258216,'act',1,'["D3", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',141,1798375258234,'act',2,'["DK", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',142,1798375258250,'act',1,'["DA", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',143,1798375258263,'act',1,'["H8", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',144,1798375258291,'act',0,'["H7", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',145,1798375258304,'act',1,'["HQ", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',146,1798375258326,'act',2,'["H9", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',147,1798375258351,'act',1,'["H5", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',148,1798375258371,'act',2,'["S7", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',149,1798375258383,'act',1,'["HJ", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',150,1798375258395,'act',0,'["S9", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',151,1798375258406,'act',0,'["D4", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',152,1798375258420,'act',1,'["S3", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',153,1798375258437,'act',2,'["D7", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',154,1798375258447,'act',1,'["DQ", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',155,1798375258463,'act',1,'["S6", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',156,1798375258481,'act',2,'["SQ", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',157,1798375258500,'act',1,'["SK", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',158,1798375258519,'act',0,'["S5", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',159,1798375258526,'act',1,'["H4", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',160,1798375258548,'act',0,'["S8", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',161,1798375258573,'act',1,'["H6", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',162,1798375258585,'act',2,'["S2", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',163,1798375258608,'act',0,'["CA", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',164,1798375258619,'act',1,'["C3", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',165,1798375258638,'act',2,'["C5", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',166,1798375258651,'act',1,'["C7", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',167,1798375258661,'act',0,'["DJ", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',168,1798375258670,'act',1,'["SA", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',169,1798375258684,'act',2,'["D6", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',170,1798375258693,'act',1,'["D8", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',171,1798375258707,'act',1,'["C2", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',172,1798375258720,'act',2,'["CJ", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',173,1798375258739,'act',1,'["CT", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',174,1798375258751,'act',0,'["CQ", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',175,1798375258761,'act',0,'["C4", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',176,1798375258787,'act',1,'["CK", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',177,1798375258800,'act',2,'["S4", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',178,1798375258812,'act',1,'["SJ", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',179,1798375258828,'act',1,'["HT", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',180,1798375258840,'act',0,'["C9", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',181,1798375258852,'act',1,'["C8", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',182,1798375258867,'act',2,'["D2", 1500]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',183,1798375258877,'act',1,'["ST", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',184,1798375258896,'act',0,'["D9", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',185,1798375258905,'act',1,'["C6", 0]');
INSERT INTO "match_events" VALUES('zb6tnu9bf9w2',186,1798375258925,'act',2,'["D5", 8000]');
INSERT INTO "match_events" VALUES('8btvrg69un2f',1,1798375259480,'open',NULL,NULL);
INSERT INTO "match_events" VALUES('8btvrg69un2f',2,1798375259566,'result',NULL,'{"ending": "paper", "score": [-20, 90], "winner": 1}');
INSERT INTO "match_events" VALUES('ef688uz9yfv3',1,1798375259640,'open',NULL,NULL);
INSERT INTO "match_events" VALUES('8btvrg69un2f',3,1798375259789,'result',NULL,'{"ending": "paper", "score": [90, -20], "winner": 0}');
INSERT INTO "match_events" VALUES('ef688uz9yfv3',2,1798375259789,'void',NULL,NULL);
INSERT INTO "match_events" VALUES('cv8d6eq9m8jj',1,1798375259881,'open',NULL,NULL);
INSERT INTO "match_events" VALUES('cv8d6eq9m8jj',2,1798375260010,'result',NULL,'{"ending": "paper", "score": [100, 50], "winner": 0}');
INSERT INTO "match_events" VALUES('mx2y73puhiad',1,1798375260047,'open',NULL,NULL);
INSERT INTO "match_events" VALUES('mx2y73puhiad',2,1798375260128,'result',NULL,'{"ending": "paper", "score": [100, 50], "winner": 0}');
INSERT INTO "match_events" VALUES('m88xe75anaze',1,1798375260176,'open',NULL,NULL);
INSERT INTO "match_events" VALUES('m88xe75anaze',2,1798375260274,'result',NULL,'{"ending": "paper", "score": [100, 50], "winner": 0}');
INSERT INTO "match_events" VALUES('8ecm3qdc4m9h',1,1798375260787,'open',NULL,NULL);
INSERT INTO "match_events" VALUES('suj35vnqdk79',1,1798375260787,'open',NULL,NULL);
INSERT INTO "match_events" VALUES('suj35vnqdk79',2,1798375260908,'result',NULL,'{"ending": "paper", "score": [120, 40], "winner": 0}');
INSERT INTO "match_events" VALUES('3ncpckqk86ip',1,1798375261297,'open',NULL,1798461661297);
INSERT INTO "match_events" VALUES('cvaq4p3g9bus',1,1798375261297,'open',NULL,1798461661297);
INSERT INTO "match_events" VALUES('3ncpckqk86ip',2,1798375261442,'pledge',0,'"81999e4995f779c41c82cbf3b41235f04a7c9785b76d6cc03eb40c047f4aa74f"');
INSERT INTO "match_events" VALUES('3ncpckqk86ip',3,1798375261456,'pledge',1,'"2476f9f9c6c274a52fad612d9cf8933b895b04d6d94d349c1246a769a7e057d6"');
INSERT INTO "match_events" VALUES('3ncpckqk86ip',4,1798375261464,'pledge',2,'"5fe64cc6c317bb1aa9a51d83b4a00f81f41522fe22c263d246c9c814ed81e80a"');
INSERT INTO "match_events" VALUES('3ncpckqk86ip',5,1798375261482,'pledge',3,'"d080754b07901cfae054714856621dc447ff16f68cca8db6c5a73b118f8a24ca"');
INSERT INTO "match_events" VALUES('cvaq4p3g9bus',2,1798375261508,'pledge',0,'"9ca06974cd3fac0633b32db83faf1c74638f1350ebf7b7f68e60f4ee77f8b260"');
INSERT INTO "match_events" VALUES('cvaq4p3g9bus',3,1798375261524,'pledge',1,'"c54701499451c6177e76e31b48516dc982e2d3cb1f44b280365d57ffeb83363a"');
INSERT INTO "match_events" VALUES('cvaq4p3g9bus',4,1798375261540,'pledge',2,'"4c0c98f3c300b5556a9ce2965cf8a6c7a761e8a6307d305355838a41b3db90dd"');
INSERT INTO "match_events" VALUES('cvaq4p3g9bus',5,1798375261551,'pledge',3,'"142b0751cf9eba6840ce3148f69f1f747a9c2d12d872cef12e26e32ea28f5dfd"');
INSERT INTO "match_events" VALUES('3ncpckqk86ip',6,1798375261551,'lock',NULL,NULL);
INSERT INTO "match_events" VALUES('cvaq4p3g9bus',6,1798375261551,'lock',NULL,NULL);
INSERT INTO "match_events" VALUES('3ncpckqk86ip',7,1798375261613,'reveal',0,'"6e1c829107dcd1ee71084d53001eadf0e599b5abb069650c5574492ff4349e22"');
INSERT INTO "match_events" VALUES('3ncpckqk86ip',8,1798375261639,'reveal',1,'"320cf26cabc5d79d2dd47c36287c27a7077254969bb898b88858c6fe14f12614"');
INSERT INTO "match_events" VALUES('3ncpckqk86ip',9,1798375261660,'reveal',2,'"13f5376885cdcebb91ab35a3cb57146f803f5fc8d4cf30879aa3ae8f72c02919"');
INSERT INTO "match_events" VALUES('3ncpckqk86ip',10,1798375261683,'reveal',3,'"85f377e00b34b890c21e93f4304a5f610e59464e24491286a3fcf0c0f71d42d0"');
INSERT INTO "match_events" VALUES('cvaq4p3g9bus',7,1798375261716,'reveal',0,'"3902e381b62e119f83d1b70e2a70bce6451b1ea8658d97048a17ec1f5ddc493a"');
INSERT INTO "match_events" VALUES('cvaq4p3g9bus',8,1798375261736,'reveal',1,'"792e357fda1d5f7725b5e37c788f399fe1a05fe31c0a596875663b09ff67b56b"');
INSERT INTO "match_events" VALUES('cvaq4p3g9bus',9,1798375261754,'reveal',2,'"39af69081fb715578a14550be35c6ea94121af1e3f5e9a66001ccfa10d188bdc"');
INSERT INTO "match_events" VALUES('cvaq4p3g9bus',10,1798375261764,'reveal',3,'"071954255d6956480e1f9cafd3060572054617093547e4f5fda6cc958a0d1419"');
INSERT INTO "match_events" VALUES('3ncpckqk86ip',11,1798375261764,'deal',NULL,2000);
INSERT INTO "match_events" VALUES('cvaq4p3g9bus',11,1798375261764,'deal',NULL,2000);
INSERT INTO "match_events" VALUES('3ncpckqk86ip',12,1798375261827,'act',1,'["8", 0]');
INSERT INTO "match_events" VALUES('3ncpckqk86ip',13,1798375261841,'act',2,'["9", 0]');
INSERT INTO "match_events" VALUES('3ncpckqk86ip',14,1798375261853,'act',3,'["pass", 0]');
INSERT INTO "match_events" VALUES('3ncpckqk86ip',15,1798375261862,'act',0,'["pass", 0]');
INSERT INTO "match_events" VALUES('3ncpckqk86ip',16,1798375261875,'act',1,'["10", 0]');
INSERT INTO "match_events" VALUES('3ncpckqk86ip',17,1798375261887,'act',2,'["11", 0]');
INSERT INTO "match_events" VALUES('cvaq4p3g9bus',12,1798375261907,'act',1,'["8", 0]');
INSERT INTO "match_events" VALUES('cvaq4p3g9bus',13,1798375261916,'act',2,'["9", 0]');
INSERT INTO "match_events" VALUES('cvaq4p3g9bus',14,1798375261931,'act',3,'["pass", 0]');
INSERT INTO "match_events" VALUES('cvaq4p3g9bus',15,1798375261944,'act',0,'["pass", 0]');
INSERT INTO "match_events" VALUES('cvaq4p3g9bus',16,1798375261954,'act',1,'["10", 0]');
INSERT INTO "match_events" VALUES('cvaq4p3g9bus',17,1798375261972,'act',2,'["11", 0]');
INSERT INTO "match_events" VALUES('3ncpckqk86ip',18,1798375261985,'resign',1,NULL);
INSERT INTO "match_events" VALUES('cvaq4p3g9bus',18,1798375262041,'resign',1,NULL);
INSERT INTO "match_events" VALUES('3wkdbe8kd4q7',1,1798375262150,'open',NULL,1798461662150);
INSERT INTO "match_events" VALUES('eejc43h6wa26',1,1798375262150,'open',NULL,1798461662150);
INSERT INTO "match_events" VALUES('3wkdbe8kd4q7',2,1798375262382,'pledge',0,'"fb7bdde2a798eabeeb18a2511c3ebbf1aba9ed6370c1ba9969beaf07a27da322"');
INSERT INTO "match_events" VALUES('3wkdbe8kd4q7',3,1798375262396,'pledge',1,'"07fb3ae8eb0a5b145af17421b93b63c838e3b1b3c463545be4db883f4f34b2fe"');
INSERT INTO "match_events" VALUES('3wkdbe8kd4q7',4,1798375262405,'pledge',2,'"998b42abf7d7a56d36c401b45188555c04f4651f352285e16b39078e0a723931"');
INSERT INTO "match_events" VALUES('3wkdbe8kd4q7',5,1798375262418,'pledge',3,'"1335a4a927c08c1276533aa7f327a9ef91b4c9f04bd7c092b3c7fcbade8ce7c3"');
INSERT INTO "match_events" VALUES('eejc43h6wa26',2,1798375262428,'pledge',0,'"4d731c04649541ff8c6db8d131f14406a2058e4c88042831a7239861f19206b9"');
INSERT INTO "match_events" VALUES('eejc43h6wa26',3,1798375262442,'pledge',1,'"2c964e5d3bdb5b1ef73a4c13931e8e6b394db82ffa7b69cec66919988b08784d"');
INSERT INTO "match_events" VALUES('eejc43h6wa26',4,1798375262455,'pledge',2,'"3c620e08af09573bb383b0bc580c1e66d61037f10350e751fb30cb54c2edcb86"');
INSERT INTO "match_events" VALUES('eejc43h6wa26',5,1798375262467,'pledge',3,'"ecf171a6ee76bcfef564b106eb73e63b223ce9d67a9b7d00c57bdc14105ed32c"');
INSERT INTO "match_events" VALUES('3wkdbe8kd4q7',6,1798375262467,'lock',NULL,NULL);
INSERT INTO "match_events" VALUES('eejc43h6wa26',6,1798375262467,'lock',NULL,NULL);
INSERT INTO "match_events" VALUES('3wkdbe8kd4q7',7,1798375262497,'reveal',0,'"1eb8241d484be3abbf8e9cc05ba08bee05d251c9e553e0ab5629f061a179b6c1"');
INSERT INTO "match_events" VALUES('3wkdbe8kd4q7',8,1798375262509,'reveal',1,'"11e86e771d6c642c2c310057376df79d2681b08a92cc0135d89e1f30429acbb2"');
INSERT INTO "match_events" VALUES('3wkdbe8kd4q7',9,1798375262522,'reveal',2,'"ae614222b2489f8998864ecbb7d298e84b0b6dd65738ebe245c6da7a55b5cc95"');
INSERT INTO "match_events" VALUES('3wkdbe8kd4q7',10,1798375262534,'reveal',3,'"9bbe1a5f53e26b9dcb85f3216e55048388663aef8d61298ac2c49c106bd4fdd5"');
INSERT INTO "match_events" VALUES('eejc43h6wa26',7,1798375262552,'reveal',0,'"73e65e06d03eeabb60adf741aabf510d1790e5668eb871676612772c90219166"');
INSERT INTO "match_events" VALUES('eejc43h6wa26',8,1798375262572,'reveal',1,'"33cd8155c7524305153d2f43adfdf4b2d37f0763c2fdd5321d864bab4c2c2acf"');
INSERT INTO "match_events" VALUES('eejc43h6wa26',9,1798375262584,'reveal',2,'"0c2c7c79306feaa1e3dd6782b58c8e02e4fa8e370408a46630a95c92076aaabd"');
INSERT INTO "match_events" VALUES('eejc43h6wa26',10,1798375262610,'reveal',3,'"6894787a820beea071d1deec3c87161a810547a888b595808c0ff50674bb48fc"');
INSERT INTO "match_events" VALUES('3wkdbe8kd4q7',11,1798375262610,'deal',NULL,2000);
INSERT INTO "match_events" VALUES('eejc43h6wa26',11,1798375262610,'deal',NULL,2000);
INSERT INTO "match_events" VALUES('3wkdbe8kd4q7',12,1798375262686,'act',2,'["8", 0]');
INSERT INTO "match_events" VALUES('3wkdbe8kd4q7',13,1798375262699,'act',3,'["9", 0]');
INSERT INTO "match_events" VALUES('3wkdbe8kd4q7',14,1798375262710,'act',0,'["pass", 0]');
INSERT INTO "match_events" VALUES('3wkdbe8kd4q7',15,1798375262719,'act',1,'["pass", 0]');
INSERT INTO "match_events" VALUES('3wkdbe8kd4q7',16,1798375262729,'act',2,'["10", 0]');
INSERT INTO "match_events" VALUES('3wkdbe8kd4q7',17,1798375262739,'act',3,'["11", 0]');
INSERT INTO "match_events" VALUES('eejc43h6wa26',12,1798375262758,'act',2,'["8", 0]');
INSERT INTO "match_events" VALUES('eejc43h6wa26',13,1798375262774,'act',3,'["9", 0]');
INSERT INTO "match_events" VALUES('eejc43h6wa26',14,1798375262788,'act',0,'["pass", 0]');
INSERT INTO "match_events" VALUES('eejc43h6wa26',15,1798375262800,'act',1,'["pass", 0]');
INSERT INTO "match_events" VALUES('eejc43h6wa26',16,1798375262811,'act',2,'["10", 0]');
INSERT INTO "match_events" VALUES('eejc43h6wa26',17,1798375262820,'act',3,'["11", 0]');
INSERT INTO "match_events" VALUES('eejc43h6wa26',18,1798375262832,'resign',1,NULL);
INSERT INTO "match_events" VALUES('68vhneu4r7wu',1,1798375263121,'open',NULL,1798461663121);
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',1,1798375263498,'open',NULL,1798461663498);
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',2,1798375263654,'pledge',0,'"964016e1ff6ce730e46e99b73f26752c2857098df8d8a5dad15d5e4da272fb80"');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',3,1798375263677,'pledge',1,'"a1e16b64fb673b86569e4c5215a674a555292700059215433bb66ebe2f99e7f1"');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',4,1798375263697,'pledge',2,'"1667fabfa9a5860dbca927d2ba8cd1ba4b31534bf39ff55067ffb18ae3330ba7"');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',5,1798375263718,'pledge',3,'"e013df28436c6d11c896983a2861a37f0b3f5079e09a0b23b48251f466c73c3a"');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',6,1798375263718,'lock',NULL,NULL);
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',7,1798375263752,'reveal',0,'"d26d3b99bdbe370383f8fe7f28b01d0123c3813f9527e3fb559cbff742ce8465"');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',8,1798375263782,'reveal',1,'"8c94f3ba75baecf1e859a70c7d6449ac8c9b3764e4053eb3b01a30f5270da243"');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',9,1798375263802,'reveal',2,'"08408447f9d3744e0196a36d011741f0be3c6f79e410b5bea38a62b5a9a0dbf5"');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',10,1798375263827,'reveal',3,'"aa9af1f620357f6ed1b9772a4713ce84440b74ea7b5f2e4996a0b927ffbc9a16"');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',11,1798375263827,'deal',NULL,2000);
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',12,1798375263878,'act',3,'["8", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',13,1798375263896,'act',0,'["9", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',14,1798375263908,'act',1,'["pass", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',15,1798375263925,'act',2,'["pass", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',16,1798375263940,'act',3,'["10", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',17,1798375263952,'act',0,'["11", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',18,1798375263967,'act',3,'["pass", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',19,1798375263984,'act',0,'["C", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',20,1798375264001,'act',0,'["HJ", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',21,1798375264018,'act',1,'["HQ", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',22,1798375264030,'act',0,'["H8", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',23,1798375264050,'act',3,'["HK", 1500]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',24,1798375264063,'act',3,'["H6", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',25,1798375264087,'act',0,'["H9", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',26,1798375264111,'act',1,'["HT", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',27,1798375264123,'act',0,'["H3", 1500]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',28,1798375264136,'act',1,'["D9", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',29,1798375264148,'act',0,'["D2", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',30,1798375264162,'act',3,'["DQ", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',31,1798375264179,'act',0,'["D3", 1500]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',32,1798375264200,'act',3,'["S6", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',33,1798375264214,'act',0,'["SK", 0]');
INSERT INTO "match_events" VALUES('4wn2egh3xdy2',34,1798375264225,'act',1,'["S9", 0]');
INSERT INTO "match_events" VALUES('kjrteyegskkq',1,1798375264515,'open',NULL,1798461664515);
INSERT INTO "match_events" VALUES('kjrteyegskkq',2,1798375264790,'pledge',0,'"63b5ed4ba85e76f6fdf6f4c5f8ea600541ecb5516093c0e42e860245bbcba20e"');
INSERT INTO "match_events" VALUES('kjrteyegskkq',3,1798375264806,'pledge',1,'"3532ca4eec0a96d5f793ce0941a68aef5e7669cbab15b1797a510dddabfa5246"');
INSERT INTO "match_events" VALUES('kjrteyegskkq',4,1798375264828,'pledge',2,'"1a941e0560e4cf6cb8caf836b131c2f21382d261f1cebee3ec13c2e1d1746e1a"');
INSERT INTO "match_events" VALUES('kjrteyegskkq',5,1798375264841,'pledge',3,'"b6e6e53513a7faa12f532b686a69657e5f9fdf1de36c070db11b3ae6b7937fbe"');
INSERT INTO "match_events" VALUES('kjrteyegskkq',6,1798375264841,'lock',NULL,NULL);
INSERT INTO "match_events" VALUES('kjrteyegskkq',7,1798375264864,'reveal',0,'"8e5ce025a5fd7fa577e6d2543e71e4e5edcbb10daa72855140a82a59ba1e2196"');
INSERT INTO "match_events" VALUES('kjrteyegskkq',8,1798375264879,'reveal',1,'"e62a8a051ef0ab046a79a84388e2a12770d6dbc4bb318d73b009f1d5b38af3db"');
INSERT INTO "match_events" VALUES('kjrteyegskkq',9,1798375264891,'reveal',2,'"44e127e7d696f2ebcb79f119e90e16c06e2660c069e21adac046c04f2023d0f2"');
INSERT INTO "match_events" VALUES('kjrteyegskkq',10,1798375264899,'reveal',3,'"cda26080fd2e08bc5566002af79d3fbf5adef058b1ea0f273bed1146b786ac24"');
INSERT INTO "match_events" VALUES('kjrteyegskkq',11,1798375264899,'deal',NULL,2000);
INSERT INTO "match_events" VALUES('kjrteyegskkq',12,1798375264921,'act',1,'["8", 0]');
INSERT INTO "match_events" VALUES('kjrteyegskkq',13,1798375264927,'act',2,'["9", 0]');
INSERT INTO "match_events" VALUES('kjrteyegskkq',14,1798375264932,'act',3,'["pass", 0]');
INSERT INTO "match_events" VALUES('kjrteyegskkq',15,1798375264938,'act',0,'["pass", 0]');
INSERT INTO "match_events" VALUES('kjrteyegskkq',16,1798375264943,'act',1,'["10", 0]');
INSERT INTO "match_events" VALUES('kjrteyegskkq',17,1798375264953,'act',2,'["11", 0]');
INSERT INTO "match_events" VALUES('kjrteyegskkq',18,1798375264958,'act',1,'["pass", 0]');
INSERT INTO "match_events" VALUES('kjrteyegskkq',19,1798375264963,'act',2,'["C", 0]');
INSERT INTO "match_events" VALUES('kjrteyegskkq',20,1798375264968,'act',2,'["D3", 0]');
INSERT INTO "match_events" VALUES('kjrteyegskkq',21,1798375264996,'pause',NULL,NULL);
INSERT INTO "match_events" VALUES('ia54em3kxddy',1,1798375265321,'open',NULL,1798461665321);
INSERT INTO "match_events" VALUES('ia54em3kxddy',2,1798375265395,'pledge',0,'"15c68d33536d2210e5518a658f4ca226af6c17122a1ca26b9fca3cf9f88fb4e6"');
INSERT INTO "match_events" VALUES('ia54em3kxddy',3,1798375265408,'pledge',1,'"8d73cd83ecc6da083dc499da0f47e15d3daff2cda835248a3022cae1a766ebdd"');
INSERT INTO "match_events" VALUES('ia54em3kxddy',4,1798375265414,'pledge',2,'"69aaf7b2d9bce8118ccff45eb0f4bc4bd70a79ebb6720829b169744c1bd084ab"');
INSERT INTO "match_events" VALUES('ia54em3kxddy',5,1798375265422,'pledge',3,'"7795b11a0c2831bfe808258966990a4cc36dd33fde8a7b5fcefe966ea6259b0f"');
INSERT INTO "match_events" VALUES('ia54em3kxddy',6,1798375265422,'lock',NULL,NULL);
INSERT INTO "match_events" VALUES('ia54em3kxddy',7,1798375265433,'reveal',0,'"c909f613ceb2f2773faee82b2adf9d990bf37ec4b8d7eaff9e21fdf5c613ddf4"');
INSERT INTO "match_events" VALUES('ia54em3kxddy',8,1798375265439,'reveal',1,'"4f3795f3155422e25daf02a90ceb43d85293a74d872e10fd2f55e39cb07f4297"');
INSERT INTO "match_events" VALUES('ia54em3kxddy',9,1798375265446,'reveal',2,'"d741d35997a4dddf3da7d086de2959375fef630324382516467e4710ba40121f"');
INSERT INTO "match_events" VALUES('ia54em3kxddy',10,1798375265452,'reveal',3,'"6df65d36cdab701d2b6b992d4aa122af30efcaa1eda3c1d395b9a7a538ef61f4"');
INSERT INTO "match_events" VALUES('ia54em3kxddy',11,1798375265452,'deal',NULL,2000);
INSERT INTO "match_events" VALUES('ia54em3kxddy',12,1798375265465,'act',1,'["8", 0]');
INSERT INTO "match_events" VALUES('ia54em3kxddy',13,1798375265469,'act',2,'["9", 0]');
INSERT INTO "match_events" VALUES('ia54em3kxddy',14,1798375265473,'act',3,'["pass", 0]');
INSERT INTO "match_events" VALUES('ia54em3kxddy',15,1798375265477,'act',0,'["pass", 0]');
INSERT INTO "match_events" VALUES('ia54em3kxddy',16,1798375265481,'act',1,'["10", 0]');
INSERT INTO "match_events" VALUES('ia54em3kxddy',17,1798375265486,'act',2,'["11", 0]');
INSERT INTO "match_events" VALUES('ia54em3kxddy',18,1798375265489,'act',1,'["pass", 0]');
INSERT INTO "match_events" VALUES('ia54em3kxddy',19,1798375265493,'act',2,'["C", 0]');
INSERT INTO "match_events" VALUES('ia54em3kxddy',20,1798375265498,'act',2,'["HA", 0]');
INSERT INTO "match_events" VALUES('ia54em3kxddy',21,1798375265519,'pause',NULL,NULL);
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
	sequence INTEGER, is_duplicate BOOLEAN DEFAULT 0 NOT NULL, is_practice BOOLEAN DEFAULT 0 NOT NULL, is_sealed BOOLEAN DEFAULT 0 NOT NULL, cut_off_at DATETIME, 
	CONSTRAINT pk_matches PRIMARY KEY (id), 
	CONSTRAINT fk_matches_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_matches_shuffle_id FOREIGN KEY(shuffle_id) REFERENCES shuffles (id), 
	CONSTRAINT fk_matches_successor_id FOREIGN KEY(successor_id) REFERENCES matches (id), 
	CONSTRAINT fk_matches_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id), 
	CONSTRAINT uq_matches_sequence UNIQUE (sequence)
);
INSERT INTO "matches" VALUES('zb6tnu9bf9w2','xh36wvcst2r2','6i3kkzbhjdx9','pv2443z4prxn',0,3,1,600,120,1,NULL,NULL,0,NULL,'finished','2026-12-27 12:50:54.322000',NULL,'played','[0, 61]',1,NULL,'[{"actions": ["8", "9", "pass", "pass", "10", "11", "pass", "C", "H8", "HA", "H2", "H5", "H4", "C7", "H6", "HK", "C2", "CK", "CA", "H9", "ST", "SK", "SQ", "S8", "DK", "DT", "D2", "D6", "DQ", "D8", "D3", "DJ", "HT", "CQ", "C4", "H3", "S4", "SJ", "SA", "S9", "C3", "HJ", "C9", "CJ", "S7", "S2", "S3", "S6", "C5", "CT", "S5", "D5", "D4", "DA", "D7", "C8", "C6", "H7", "HQ", "D9"], "score": [-110, 80]}, {"actions": ["pass", "8", "pass", "9", "pass", "H", "D3", "D5", "D7", "H3", "S3", "S9", "ST", "SA", "H2", "H4", "HJ", "HA", "H5", "HQ", "H9", "HK", "C7", "C8", "CA", "CK", "D8", "CQ", "DA", "D9", "S2", "S5", "S7", "SK", "C3", "DK", "CT", "C2", "HT", "H6", "SJ", "S6", "C4", "C5", "C9", "DT", "S8", "D2", "H7", "H8", "D6", "S4", "DJ", "C6", "D4", "CJ", "DQ", "SQ"], "score": [60, -90]}, {"actions": ["pass", "pass", "pass", "pass", "S", "HK", "H2", "H3", "HA", "DT", "D3", "DK", "DA", "H8", "H7", "HQ", "H9", "H5", "S7", "HJ", "S9", "D4", "S3", "D7", "DQ", "S6", "SQ", "SK", "S5", "H4", "S8", "H6", "S2", "CA", "C3", "C5", "C7", "DJ", "SA", "D6", "D8", "C2", "CJ", "CT", "CQ", "C4", "CK", "S4", "SJ", "HT", "C9", "C8", "D2", "ST", "D9", "C6", "D5"], "score": [50, 71]}]','2026-12-27 12:40:58.925000',NULL,1,0,0,1,0,0,0,NULL);
INSERT INTO "matches" VALUES('8btvrg69un2f','tni22pjuuevs','6i3kkzbhjdx9',NULL,0,3,1,30,120,0,NULL,NULL,0,NULL,'finished',NULL,NULL,'paper','[90, -20]',0,NULL,'[]','2026-12-27 12:40:59.566000',NULL,1,0,0,2,0,0,0,NULL);
INSERT INTO "matches" VALUES('ef688uz9yfv3','tni22pjuuevs','6i3kkzbhjdx9',NULL,0,3,1,30,120,0,NULL,NULL,0,NULL,'void',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL,0,0,0,NULL);
INSERT INTO "matches" VALUES('cv8d6eq9m8jj','tni22pjuuevs','6i3kkzbhjdx9',NULL,0,3,1,30,120,0,NULL,NULL,0,NULL,'finished',NULL,NULL,'paper','[100, 50]',0,NULL,'[]','2026-12-27 12:41:00.010000',NULL,1,0,0,3,0,0,0,NULL);
INSERT INTO "matches" VALUES('mx2y73puhiad','tni22pjuuevs','6i3kkzbhjdx9',NULL,0,3,1,30,120,0,NULL,NULL,0,NULL,'finished',NULL,NULL,'paper','[100, 50]',0,NULL,'[]','2026-12-27 12:41:00.128000',NULL,1,0,0,4,0,0,0,NULL);
INSERT INTO "matches" VALUES('m88xe75anaze','tni22pjuuevs','6i3kkzbhjdx9',NULL,0,3,1,30,120,0,NULL,NULL,0,NULL,'finished',NULL,NULL,'paper','[100, 50]',0,NULL,'[]','2026-12-27 12:41:00.274000',NULL,1,0,0,5,0,0,0,NULL);
INSERT INTO "matches" VALUES('8ecm3qdc4m9h','mfh63jzcdd82','6i3kkzbhjdx9',NULL,0,3,1,30,120,0,NULL,'2026-12-26 17:00:00.000000',0,NULL,'ready',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL,0,0,0,NULL);
INSERT INTO "matches" VALUES('hrnd79d7bw5b','mfh63jzcdd82','6i3kkzbhjdx9',NULL,0,3,1,30,120,0,NULL,'2027-01-02 17:00:00.000000',0,NULL,'pending',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL,0,0,0,NULL);
INSERT INTO "matches" VALUES('jpbp2ht8b9tr','mfh63jzcdd82','6i3kkzbhjdx9',NULL,0,3,1,30,120,0,NULL,'2027-01-09 17:00:00.000000',0,NULL,'pending',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL,0,0,0,NULL);
INSERT INTO "matches" VALUES('suj35vnqdk79','syt3bwubrry7','6i3kkzbhjdx9',NULL,0,3,1,30,120,0,NULL,'2026-12-26 17:00:00.000000',0,NULL,'finished',NULL,NULL,'paper','[120, 40]',0,NULL,'[]','2026-12-27 12:41:00.908000',NULL,1,0,0,6,0,0,0,NULL);
INSERT INTO "matches" VALUES('q5em48gfez37','syt3bwubrry7','6i3kkzbhjdx9',NULL,0,3,1,30,120,0,NULL,'2027-01-02 17:00:00.000000',0,NULL,'pending',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL,0,0,0,NULL);
INSERT INTO "matches" VALUES('pw7uuynycbzz','syt3bwubrry7','6i3kkzbhjdx9',NULL,0,3,1,30,120,0,NULL,'2027-01-09 17:00:00.000000',0,NULL,'pending',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL,0,0,0,NULL);
INSERT INTO "matches" VALUES('3ncpckqk86ip','8r7qwckpxvtx','6i3kkzbhjdx9','h7mkmct7m89f',0,3,1,3600,120,1,NULL,NULL,0,NULL,'finished','2026-12-28 12:41:01.297000',NULL,'resigned','[0, 0]',0,1,'[{"actions": ["8", "9", "pass", "pass", "10", "11"], "score": null}]','2026-12-27 12:41:01.985000',NULL,1,0,0,7,1,0,0,NULL);
INSERT INTO "matches" VALUES('cvaq4p3g9bus','8r7qwckpxvtx','6i3kkzbhjdx9','h7mkmct7m89f',1,3,1,3600,120,1,NULL,NULL,0,NULL,'finished','2026-12-28 12:41:01.297000',NULL,'resigned','[0, 0]',0,1,'[{"actions": ["8", "9", "pass", "pass", "10", "11"], "score": null}]','2026-12-27 12:41:02.041000',NULL,1,0,0,8,1,0,0,NULL);
INSERT INTO "matches" VALUES('3wkdbe8kd4q7','8r7qwckpxvtx','6i3kkzbhjdx9','ebqzae82xgam',0,3,1,3600,120,1,NULL,NULL,0,NULL,'playing','2026-12-28 12:41:02.150000','2026-12-27 13:43:04.610000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL,1,0,0,NULL);
INSERT INTO "matches" VALUES('eejc43h6wa26','8r7qwckpxvtx','6i3kkzbhjdx9','ebqzae82xgam',1,3,1,3600,120,1,NULL,NULL,0,NULL,'playing','2026-12-28 12:41:02.150000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL,1,0,1,NULL);
INSERT INTO "matches" VALUES('eigc8bpzw2nr','8r7qwckpxvtx','6i3kkzbhjdx9','mnvfw3ke97md',0,3,1,3600,120,1,NULL,NULL,0,NULL,'pending',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL,1,0,0,NULL);
INSERT INTO "matches" VALUES('xrj8fdk7kmp8','8r7qwckpxvtx','6i3kkzbhjdx9','mnvfw3ke97md',1,3,1,3600,120,1,NULL,NULL,0,NULL,'pending',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL,1,0,0,NULL);
INSERT INTO "matches" VALUES('68vhneu4r7wu','yvxmt4nfsa2d','6i3kkzbhjdx9','jazabpavbawu',0,3,1,3600,120,1,NULL,NULL,0,NULL,'ready','2026-12-28 12:41:03.121848','2026-12-28 12:41:03.121848',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL,0,0,0,NULL);
INSERT INTO "matches" VALUES('4wn2egh3xdy2','ciuijitjz7s6','6i3kkzbhjdx9','az6rwsrht95d',0,3,1,3600,120,1,NULL,NULL,0,NULL,'playing','2026-12-28 12:41:03.498000','2026-12-27 13:43:05.827000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL,0,0,0,NULL);
INSERT INTO "matches" VALUES('kjrteyegskkq','dafbk6qdzqks','6i3kkzbhjdx9','nxd5t8hkk8id',0,3,1,3600,120,1,NULL,NULL,0,NULL,'playing','2026-12-28 12:41:04.515000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL,0,0,0,NULL);
INSERT INTO "matches" VALUES('ia54em3kxddy','xjrryqw4f6zk','6i3kkzbhjdx9','w5bg8h4zkvts',0,3,1,3600,120,1,NULL,NULL,0,NULL,'playing','2026-12-28 12:41:05.321000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL,0,0,0,NULL);
CREATE TABLE memberships (
	club_id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	is_organiser BOOLEAN NOT NULL, 
	joined_at DATETIME NOT NULL, 
	CONSTRAINT pk_memberships PRIMARY KEY (club_id, person_id), 
	CONSTRAINT fk_memberships_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_memberships_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','ab44nsn88hw3',1,'2026-12-27 12:40:52.745821');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','hq7zb8u2kvkc',0,'2026-12-27 12:40:52.799517');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','cuhnsyn4pzeq',0,'2026-12-27 12:40:52.849494');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','yidxjh5tn6ve',0,'2026-12-27 12:40:52.883230');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','4jjwybwv4u96',0,'2026-12-27 12:40:52.918265');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','fx4efx4nknyz',0,'2026-12-27 12:41:01.016126');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','gr9jzsgpy4e8',0,'2026-12-27 12:41:01.045418');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','m549pp6ibmgj',0,'2026-12-27 12:41:01.100955');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','kf9vi49ikjmz',0,'2026-12-27 12:41:01.128914');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','n96nn5rf6xyy',0,'2026-12-27 12:41:01.179763');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','jb4htih9n8we',0,'2026-12-27 12:41:01.201462');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','ycqs975rjamq',0,'2026-12-27 12:41:01.248893');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','tuhksrpii32z',0,'2026-12-27 12:41:01.265793');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','vspd7yjdn23b',0,'2026-12-27 12:41:02.946858');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','iik9dzkt5pg8',0,'2026-12-27 12:41:02.976204');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','td2n4gvm5yfx',0,'2026-12-27 12:41:03.036737');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','hfgx5zywpqma',0,'2026-12-27 12:41:03.062419');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','h38qragzyzgh',0,'2026-12-27 12:41:03.290326');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','84wbq5hid2iy',0,'2026-12-27 12:41:03.322037');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','cgc68jdbwtdb',0,'2026-12-27 12:41:03.382570');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','h7tzzuzj7fcr',0,'2026-12-27 12:41:03.423207');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','2fjqiq2gatpj',0,'2026-12-27 12:41:04.308114');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','pfcfxcdvn9yj',0,'2026-12-27 12:41:04.354535');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','87359ambjmbk',0,'2026-12-27 12:41:04.433319');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','t4yx5mp8sksm',0,'2026-12-27 12:41:04.478142');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','pqjepwtthuum',0,'2026-12-27 12:41:05.206441');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','3fcb4sffgcqe',0,'2026-12-27 12:41:05.227094');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','9k8bswseji3u',0,'2026-12-27 12:41:05.268393');
INSERT INTO "memberships" VALUES('6i3kkzbhjdx9','baqw2cuszs9s',0,'2026-12-27 12:41:05.288277');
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
INSERT INTO "pairings" VALUES('zb6tnu9bf9w2','xh36wvcst2r2','R1-1',1,1,'[["mgwfbgf9csbq"], ["973qhezwkt46"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('w33t32fdqapi','tni22pjuuevs','W1-1',1,NULL,'[["fid8wghfsbbj"], []]','winners',NULL,'pairing',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('8btvrg69un2f','tni22pjuuevs','W1-2',1,1,'[["xxenjfa4cks4"], ["fw9m4y4v8eci"]]','winners',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('ef688uz9yfv3','tni22pjuuevs','W2-1',2,1,'[["fid8wghfsbbj"], ["fw9m4y4v8eci"]]','winners_final',NULL,NULL,1,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('gpkgdnmtc3i2','tni22pjuuevs','L1-1',2,NULL,'[["xxenjfa4cks4"], []]','losers',NULL,'pairing',1,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('cv8d6eq9m8jj','tni22pjuuevs','W2-1',2,1,'[["fid8wghfsbbj"], ["xxenjfa4cks4"]]','winners_final',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('sefic6zrd64x','tni22pjuuevs','L1-1',2,NULL,'[["fw9m4y4v8eci"], []]','losers',NULL,'pairing',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('mx2y73puhiad','tni22pjuuevs','L2-1',3,1,'[["xxenjfa4cks4"], ["fw9m4y4v8eci"]]','losers_final',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('m88xe75anaze','tni22pjuuevs','F1',4,1,'[["fid8wghfsbbj"], ["xxenjfa4cks4"]]','final',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('v7s6cabmdq5z','mfh63jzcdd82','R1-1',1,NULL,'[["wm6thbpkjkcd"], []]','',NULL,'pairing',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('8ecm3qdc4m9h','mfh63jzcdd82','R1-2',1,1,'[["k2y3z4kb4tii"], ["hs2p8i6wqva9"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('fdzyfif2cyxm','mfh63jzcdd82','R2-1',2,NULL,'[["hs2p8i6wqva9"], []]','',NULL,'pairing',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('hrnd79d7bw5b','mfh63jzcdd82','R2-2',2,1,'[["wm6thbpkjkcd"], ["k2y3z4kb4tii"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('6wrp5wrjrvs5','mfh63jzcdd82','R3-1',3,NULL,'[["k2y3z4kb4tii"], []]','',NULL,'pairing',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('jpbp2ht8b9tr','mfh63jzcdd82','R3-2',3,1,'[["hs2p8i6wqva9"], ["wm6thbpkjkcd"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('6rz6u5e2czus','syt3bwubrry7','R1-1',1,NULL,'[["art7jafrdshw"], []]','',NULL,'pairing',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('suj35vnqdk79','syt3bwubrry7','R1-2',1,1,'[["zyp7zcvnfzx4"], ["z844gt9st6fk"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('m9iva9uj9tbz','syt3bwubrry7','R2-1',2,NULL,'[["z844gt9st6fk"], []]','',NULL,'pairing',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('q5em48gfez37','syt3bwubrry7','R2-2',2,1,'[["art7jafrdshw"], ["zyp7zcvnfzx4"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('n9vbgfr8mxnq','syt3bwubrry7','R3-1',3,NULL,'[["zyp7zcvnfzx4"], []]','',NULL,'pairing',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('pw7uuynycbzz','syt3bwubrry7','R3-2',3,1,'[["z844gt9st6fk"], ["art7jafrdshw"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('3ncpckqk86ip','8r7qwckpxvtx','R1-1',1,1,'[["6jnmmavhuhs3"], ["e7bt3ueyde8w"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('cvaq4p3g9bus','8r7qwckpxvtx','R1-2',1,2,'[["49u5ejyazpwk"], ["h8camfmz9gwf"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('3wkdbe8kd4q7','8r7qwckpxvtx','R2-1',2,1,'[["e7bt3ueyde8w"], ["h8camfmz9gwf"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('eejc43h6wa26','8r7qwckpxvtx','R2-2',2,2,'[["6jnmmavhuhs3"], ["49u5ejyazpwk"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('eigc8bpzw2nr','8r7qwckpxvtx','R3-1',3,1,'[["49u5ejyazpwk"], ["e7bt3ueyde8w"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('xrj8fdk7kmp8','8r7qwckpxvtx','R3-2',3,2,'[["h8camfmz9gwf"], ["6jnmmavhuhs3"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('68vhneu4r7wu','yvxmt4nfsa2d','R1-1',1,1,'[["ickax2wa4pyi"], ["dfu2qui9bu8s"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('4wn2egh3xdy2','ciuijitjz7s6','R1-1',1,1,'[["mzwh8tea7rq6"], ["tni4wbn876b8"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('kjrteyegskkq','dafbk6qdzqks','R1-1',1,1,'[["9hdra23gesta"], ["gbuhj3rkzmbq"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('ia54em3kxddy','xjrryqw4f6zk','R1-1',1,1,'[["vkeykvi5p3uj"], ["8bc64qtnjnc2"]]','',NULL,NULL,0,0,NULL,NULL,NULL,NULL);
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
	merged_into VARCHAR, computer_level VARCHAR, is_unlisted BOOLEAN DEFAULT 0 NOT NULL, plain_name VARCHAR DEFAULT '' NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id), 
	CONSTRAINT fk_people_guest_of FOREIGN KEY(guest_of) REFERENCES clubs (id), 
	CONSTRAINT fk_people_merged_into FOREIGN KEY(merged_into) REFERENCES people (id), 
	CONSTRAINT fk_people_offered_to FOREIGN KEY(offered_to) REFERENCES people (id), 
	CONSTRAINT uq_people_login UNIQUE (login)
);
INSERT INTO "people" VALUES('ab44nsn88hw3','oyuncu1','oyuncu1','rzqcz1','oyuncu1','$argon2id$v=19$m=8,t=1,p=1$U9LNS/cGcV0/5XQTuZxd+Q$A+ulClf0OyItwQs23xaJUppM20ljJj2Vui6P03Mj2SU',0,NULL,'2026-12-27 12:40:52.656505',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu1');
INSERT INTO "people" VALUES('hq7zb8u2kvkc','Ayşe 1','ayşe 1','axf 1','ayşe 1','$argon2id$v=19$m=8,t=1,p=1$lBPyyFwEO65CETAT2MRMcg$Lj177WlrC3/v1zcjH4VvhY1cHYexRGKCCCkVSKZJBMY',0,NULL,'2026-12-27 12:40:52.782033',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'ayse 1');
INSERT INTO "people" VALUES('cuhnsyn4pzeq','Mehmet 1','mehmet 1','pfjpfy 1','mehmet 1','$argon2id$v=19$m=8,t=1,p=1$f/l5ef4H5apT/bcUJo3rPg$vNCpcw5EVKWcQdKufzDYFCu64ChXxEoT7zPwvnyAVJA',0,NULL,'2026-12-27 12:40:52.823555',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'mehmet 1');
INSERT INTO "people" VALUES('yidxjh5tn6ve','Gülsüm 1','gülsüm 1','h{ow{p 1','gülsüm 1','$argon2id$v=19$m=8,t=1,p=1$e5G/bWCBTQGMYRJEanE28w$4mKwmeUE9QBiQZiJNKZfg0ZIYvztY7fzD01Vl4zKzYU',0,NULL,'2026-12-27 12:40:52.863039',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'gulsum 1');
INSERT INTO "people" VALUES('4jjwybwv4u96','İsmail 1','ismail 1','lwpalo 1','ismail 1','$argon2id$v=19$m=8,t=1,p=1$uZ34Ah7ib1pxnedopGBaag$thlTrEGRr8jFTKQBZZcuKC4mFKz7Jw2TplFEoTyrSC4',0,NULL,'2026-12-27 12:40:52.899176',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'ismail 1');
INSERT INTO "people" VALUES('2zmkf73rkpsz','Şükrü Işık','şükrü ışık','x{nv{ kxkn',NULL,NULL,0,'6i3kkzbhjdx9','2026-12-27 12:40:59.334664',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'sukru isik');
INSERT INTO "people" VALUES('w43yi6xtfvx9','Nermin Öz','nermin öz','qfvplq s',NULL,NULL,0,'6i3kkzbhjdx9','2026-12-27 12:40:59.334664',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'nermin oz');
INSERT INTO "people" VALUES('ki375chzstjq','Kâmil Çam','kâmil çam','naplo dap',NULL,NULL,0,'6i3kkzbhjdx9','2026-12-27 12:40:59.375477',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'kamil cam');
INSERT INTO "people" VALUES('q4wft4j29igx','İpek Ünal','ipek ünal','ltfn {qao',NULL,NULL,0,'6i3kkzbhjdx9','2026-12-27 12:40:59.375477',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'ipek unal');
INSERT INTO "people" VALUES('5z8922269n33','Can','can','caq',NULL,NULL,0,'6i3kkzbhjdx9','2026-12-27 12:40:59.415816',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'can');
INSERT INTO "people" VALUES('af353n2e99pe','Oya','oya','ra',NULL,NULL,0,'6i3kkzbhjdx9','2026-12-27 12:40:59.415816',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oya');
INSERT INTO "people" VALUES('zqjxtvczes5v','Misafir A1x','misafir a1x','plwaglv a1~',NULL,NULL,0,'6i3kkzbhjdx9','2026-12-27 12:41:00.500963',0,0,NULL,'tr',1,1,NULL,NULL,NULL,0,'misafir a1x');
INSERT INTO "people" VALUES('ztxftapaupes','Misafir A1y','misafir a1y','plwaglv a1',NULL,NULL,0,'6i3kkzbhjdx9','2026-12-27 12:41:00.500963',0,0,NULL,'tr',1,1,NULL,NULL,NULL,0,'misafir a1y');
INSERT INTO "people" VALUES('vn7869z376i2','Misafir A2x','misafir a2x','plwaglv a2~',NULL,NULL,0,'6i3kkzbhjdx9','2026-12-27 12:41:00.538921',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'misafir a2x');
INSERT INTO "people" VALUES('afqjkpjibumk','Misafir A2y','misafir a2y','plwaglv a2',NULL,NULL,0,'6i3kkzbhjdx9','2026-12-27 12:41:00.538921',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'misafir a2y');
INSERT INTO "people" VALUES('9ig7wp4trdqb','Misafir A3x','misafir a3x','plwaglv a3~',NULL,NULL,0,'6i3kkzbhjdx9','2026-12-27 12:41:00.573945',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'misafir a3x');
INSERT INTO "people" VALUES('w9h8wg9x68p4','Misafir A3y','misafir a3y','plwaglv a3',NULL,NULL,0,'6i3kkzbhjdx9','2026-12-27 12:41:00.573945',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'misafir a3y');
INSERT INTO "people" VALUES('y55e54hj27fy','Misafir B1x','misafir b1x','plwaglv b1~',NULL,NULL,0,'6i3kkzbhjdx9','2026-12-27 12:41:00.604905',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'misafir b1x');
INSERT INTO "people" VALUES('69ertrpfg8y4','Misafir B1y','misafir b1y','plwaglv b1',NULL,NULL,0,'6i3kkzbhjdx9','2026-12-27 12:41:00.604905',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'misafir b1y');
INSERT INTO "people" VALUES('kiyvak73ktsw','Misafir B2x','misafir b2x','plwaglv b2~',NULL,NULL,0,'6i3kkzbhjdx9','2026-12-27 12:41:00.647642',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'misafir b2x');
INSERT INTO "people" VALUES('gpi37prcvxm8','Misafir B2y','misafir b2y','plwaglv b2',NULL,NULL,0,'6i3kkzbhjdx9','2026-12-27 12:41:00.647642',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'misafir b2y');
INSERT INTO "people" VALUES('nub5urw5r6j9','Misafir B3x','misafir b3x','plwaglv b3~',NULL,NULL,0,'6i3kkzbhjdx9','2026-12-27 12:41:00.696613',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'misafir b3x');
INSERT INTO "people" VALUES('bnbzaiepkuix','Misafir B3y','misafir b3y','plwaglv b3',NULL,NULL,0,'6i3kkzbhjdx9','2026-12-27 12:41:00.696613',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'misafir b3y');
INSERT INTO "people" VALUES('fx4efx4nknyz','oyuncu2','oyuncu2','rzqcz2','oyuncu2','$argon2id$v=19$m=8,t=1,p=1$ToYk5n6KKqW2ZXvTzViXxg$Nv7Q/lLVi1Dp+cYDR3WKdzhSU1o//B7WMGp9R2LXIxM',0,NULL,'2026-12-27 12:41:00.998936',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu2');
INSERT INTO "people" VALUES('gr9jzsgpy4e8','oyuncu3','oyuncu3','rzqcz3','oyuncu3','$argon2id$v=19$m=8,t=1,p=1$fPuAA6EwegCMJIotQptbmw$IXclA+CPNgHcfQI5P+15oaLnIbWsB6RstZH4rgaaI7s',0,NULL,'2026-12-27 12:41:01.031570',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu3');
INSERT INTO "people" VALUES('m549pp6ibmgj','oyuncu4','oyuncu4','rzqcz4','oyuncu4','$argon2id$v=19$m=8,t=1,p=1$LoLbSaiGAJ/qsEDQQpeYDQ$bdg0nHnlEm8XpsT/PI8chwkWwNL3GLY6gD+fyZiK71Q',0,NULL,'2026-12-27 12:41:01.086551',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu4');
INSERT INTO "people" VALUES('kf9vi49ikjmz','oyuncu5','oyuncu5','rzqcz5','oyuncu5','$argon2id$v=19$m=8,t=1,p=1$UZ62sSn+6bbu/xQPzjVwiA$zZizpbwNEzHRRrlbhJsuVWx8dBjh+ZbXuDvvS+LWzq4',0,NULL,'2026-12-27 12:41:01.119527',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu5');
INSERT INTO "people" VALUES('n96nn5rf6xyy','oyuncu6','oyuncu6','rzqcz6','oyuncu6','$argon2id$v=19$m=8,t=1,p=1$QEoDCIXZYg3cjoMBC2T2vw$AMAE6ZDbOcPUxRRo8Z3eheNNkBum1OxvPhQKx+bCDzg',0,NULL,'2026-12-27 12:41:01.165690',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu6');
INSERT INTO "people" VALUES('jb4htih9n8we','oyuncu7','oyuncu7','rzqcz7','oyuncu7','$argon2id$v=19$m=8,t=1,p=1$102kRMwLVf9WTb6B7N9hNA$rz3gQgSNHqm9O56OCmBzJUoiD16Yz06t0A4O7CLdNaI',0,NULL,'2026-12-27 12:41:01.192560',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu7');
INSERT INTO "people" VALUES('ycqs975rjamq','oyuncu8','oyuncu8','rzqcz8','oyuncu8','$argon2id$v=19$m=8,t=1,p=1$PN+OkOivqN44AaaiH/AuOA$X5wIQ6M++164KpVGCQyVk2V5J3BpC1k3MMKvq03aeO0',0,NULL,'2026-12-27 12:41:01.240109',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu8');
INSERT INTO "people" VALUES('tuhksrpii32z','oyuncu9','oyuncu9','rzqcz9','oyuncu9','$argon2id$v=19$m=8,t=1,p=1$j2xti1hWzC1lz64cQHXwqQ$/2hR3AD7AuPu9W5kGfI8t1zHIJRO4Wa7NzOpJ4hyAxk',0,NULL,'2026-12-27 12:41:01.257433',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu9');
INSERT INTO "people" VALUES('vspd7yjdn23b','oyuncu10','oyuncu10','rzqcz10','oyuncu10','$argon2id$v=19$m=8,t=1,p=1$cKoi35GObAvzgKTLlO7U8g$CdWsD3EsKLXjl78SCqgQtl7zoKvXLUtCJTB0DsEx3ak',0,NULL,'2026-12-27 12:41:02.933961',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu10');
INSERT INTO "people" VALUES('iik9dzkt5pg8','oyuncu11','oyuncu11','rzqcz11','oyuncu11','$argon2id$v=19$m=8,t=1,p=1$2SywAd5oHZujUj+rKWHcjg$SBWYhLPSrYH0A7SFiwpMxNaAPdz+648Ulwi/5p0A33Q',0,NULL,'2026-12-27 12:41:02.959987',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu11');
INSERT INTO "people" VALUES('td2n4gvm5yfx','oyuncu12','oyuncu12','rzqcz12','oyuncu12','$argon2id$v=19$m=8,t=1,p=1$uTFV/ha4i+jooDNtf/OoKw$Y/H7YH36thg2WCYDduMjKu2qLpzv7IvQs2qvYgiI6aA',0,NULL,'2026-12-27 12:41:03.019712',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu12');
INSERT INTO "people" VALUES('hfgx5zywpqma','oyuncu13','oyuncu13','rzqcz13','oyuncu13','$argon2id$v=19$m=8,t=1,p=1$me4JhaA/Ou6mnPXuj5b2QA$EBMQZ26Y/hbDrVVJ+1IJrwBaZlnHjPWbqjzn+/f2pJs',0,NULL,'2026-12-27 12:41:03.049356',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu13');
INSERT INTO "people" VALUES('h38qragzyzgh','oyuncu14','oyuncu14','rzqcz14','oyuncu14','$argon2id$v=19$m=8,t=1,p=1$w6BPwe8BF2x7FkrH6lDf9g$rq66LOMser/jq2Xuu+Ak7LPVqCSIvHxGn/5ECT6dhxo',0,NULL,'2026-12-27 12:41:03.272996',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu14');
INSERT INTO "people" VALUES('84wbq5hid2iy','oyuncu15','oyuncu15','rzqcz15','oyuncu15','$argon2id$v=19$m=8,t=1,p=1$/FmZu5xtajWGtje+TFsWmA$kWiz+ZzWAeT44CunG9bnbVgrrVFFQczG+d7KO/dLxvE',0,NULL,'2026-12-27 12:41:03.305123',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu15');
INSERT INTO "people" VALUES('cgc68jdbwtdb','oyuncu16','oyuncu16','rzqcz16','oyuncu16','$argon2id$v=19$m=8,t=1,p=1$VF6wjFyRAj5DnnBDfIEyIg$xvU5+cqI05tERKS2tTR8PEYHqrpH9kCE8XjBe3EE8Tc',0,NULL,'2026-12-27 12:41:03.363515',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu16');
INSERT INTO "people" VALUES('h7tzzuzj7fcr','oyuncu17','oyuncu17','rzqcz17','oyuncu17','$argon2id$v=19$m=8,t=1,p=1$EYzW7MSK9elHEaqhV8n/lA$Ns7D3VxtbkTQYdns3/6032Lip5+W/++xSHYxbK13zqs',0,NULL,'2026-12-27 12:41:03.401773',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu17');
INSERT INTO "people" VALUES('2fjqiq2gatpj','oyuncu18','oyuncu18','rzqcz18','oyuncu18','$argon2id$v=19$m=8,t=1,p=1$6JBy6wkIsClPKK7LPvXVhQ$4gwvm1gc5ln+rUdPgzhhomgmsX0JBMpnaIDDLFI+GNo',0,NULL,'2026-12-27 12:41:04.287705',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu18');
INSERT INTO "people" VALUES('pfcfxcdvn9yj','oyuncu19','oyuncu19','rzqcz19','oyuncu19','$argon2id$v=19$m=8,t=1,p=1$xTwgWEKq7+xf9k5IEdQ6zw$HVppPyksjGgZ+B35DtRaXDqPt7AKyRNzR7BpWmsgqt8',0,NULL,'2026-12-27 12:41:04.331257',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu19');
INSERT INTO "people" VALUES('87359ambjmbk','oyuncu20','oyuncu20','rzqcz20','oyuncu20','$argon2id$v=19$m=8,t=1,p=1$0ueHFjaL0y7GUnzScamcYA$NCQgG0HTHvzXCzojrHXVQQ33/jw6mGoMZGS2z6VYiFs',0,NULL,'2026-12-27 12:41:04.411887',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu20');
INSERT INTO "people" VALUES('t4yx5mp8sksm','oyuncu21','oyuncu21','rzqcz21','oyuncu21','$argon2id$v=19$m=8,t=1,p=1$kuSSRkiJRi43qdagNF1dHA$FWirhy+p4hYnM1CbOhY1Nq10tub5auA0mCZZIiaeJ/I',0,NULL,'2026-12-27 12:41:04.453836',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu21');
INSERT INTO "people" VALUES('pqjepwtthuum','oyuncu22','oyuncu22','rzqcz22','oyuncu22','$argon2id$v=19$m=8,t=1,p=1$2VOMvG60rxr5DimpL15j7Q$OnwLhJgJQfOia+P/K4qbT9kmzccm0rWcJrJDxt8H6nU',0,NULL,'2026-12-27 12:41:05.196230',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu22');
INSERT INTO "people" VALUES('3fcb4sffgcqe','oyuncu23','oyuncu23','rzqcz23','oyuncu23','$argon2id$v=19$m=8,t=1,p=1$w/DferPCEOZFdWrk3jDt9w$db5asPyBJeUkR48+opBLnkoQGO6MmkkGlVGF+MHhl6A',0,NULL,'2026-12-27 12:41:05.216009',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu23');
INSERT INTO "people" VALUES('9k8bswseji3u','oyuncu24','oyuncu24','rzqcz24','oyuncu24','$argon2id$v=19$m=8,t=1,p=1$bdumBYn9t/KR64irLyZbrg$DNPRH8POItt/t2a5/6E75+iZbY+dONQyOe1BOWcCzhE',0,NULL,'2026-12-27 12:41:05.257568',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu24');
INSERT INTO "people" VALUES('baqw2cuszs9s','oyuncu25','oyuncu25','rzqcz25','oyuncu25','$argon2id$v=19$m=8,t=1,p=1$fGFKwJIhfUlcDeCX7wvJPA$gHA3TBlnn49+HCa17fSEZ0U8TifW+yLfs/t+swKEmFs',0,NULL,'2026-12-27 12:41:05.277427',0,0,NULL,'tr',1,0,NULL,NULL,NULL,0,'oyuncu25');
CREATE TABLE presences (
	sid VARCHAR NOT NULL, 
	place VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	process VARCHAR NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (sid, place)
);
CREATE TABLE ratings (
	scope VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	rating DOUBLE NOT NULL, 
	matches INTEGER NOT NULL, 
	cekirdek INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (scope, person_id), 
	CONSTRAINT fk_ratings_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "ratings" VALUES('site','hq7zb8u2kvkc',1480.0,1,3);
INSERT INTO "ratings" VALUES('site','cuhnsyn4pzeq',1520.0,1,9);
INSERT INTO "ratings" VALUES('site','yidxjh5tn6ve',1480.0,1,3);
INSERT INTO "ratings" VALUES('site','4jjwybwv4u96',1520.0,1,9);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','hq7zb8u2kvkc',1480.0,1,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','cuhnsyn4pzeq',1520.0,1,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','yidxjh5tn6ve',1480.0,1,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','4jjwybwv4u96',1520.0,1,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','ki375chzstjq',1.49796074571993040073e+03,4,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','5z8922269n33',1.46108402850057677822e+03,2,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','q4wft4j29igx',1.49796074571993040073e+03,4,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','af353n2e99pe',1.46108402850057677822e+03,2,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','2zmkf73rkpsz',1.54095522577949282094e+03,2,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','w43yi6xtfvx9',1.54095522577949282094e+03,2,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','kiyvak73ktsw',1520.0,1,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','nub5urw5r6j9',1480.0,1,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','gpi37prcvxm8',1520.0,1,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','bnbzaiepkuix',1480.0,1,0);
INSERT INTO "ratings" VALUES('site','fx4efx4nknyz',1520.0,1,0);
INSERT INTO "ratings" VALUES('site','ycqs975rjamq',1480.0,1,0);
INSERT INTO "ratings" VALUES('site','gr9jzsgpy4e8',1520.0,1,0);
INSERT INTO "ratings" VALUES('site','tuhksrpii32z',1480.0,1,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','fx4efx4nknyz',1520.0,1,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','ycqs975rjamq',1480.0,1,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','gr9jzsgpy4e8',1520.0,1,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','tuhksrpii32z',1480.0,1,0);
INSERT INTO "ratings" VALUES('site','m549pp6ibmgj',1520.0,1,0);
INSERT INTO "ratings" VALUES('site','n96nn5rf6xyy',1480.0,1,0);
INSERT INTO "ratings" VALUES('site','kf9vi49ikjmz',1520.0,1,0);
INSERT INTO "ratings" VALUES('site','jb4htih9n8we',1480.0,1,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','m549pp6ibmgj',1520.0,1,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','n96nn5rf6xyy',1480.0,1,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','kf9vi49ikjmz',1520.0,1,0);
INSERT INTO "ratings" VALUES('6i3kkzbhjdx9','jb4htih9n8we',1480.0,1,0);
CREATE TABLE reminders (
	topic VARCHAR NOT NULL, 
	CONSTRAINT pk_reminders PRIMARY KEY (topic)
);
CREATE TABLE replays (
	scope VARCHAR NOT NULL, 
	sequence INTEGER NOT NULL, 
	CONSTRAINT pk_replays PRIMARY KEY (scope)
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
INSERT INTO "round_archives" VALUES('xh36wvcst2r2',1,1,1,'db5b418c1c68a7f9b7fc3fd64ba8e470b078ab697ded270b95f00d580ecebc07','2026-12-27 12:40:59.021146','{"format": "batak-archive/1", "title": "K\u0131\u015f Kupas\u0131, 1. tur", "published": "2026-12-27T12:40:59Z", "chain": {"tournament": "xh36wvcst2r2", "round": 1, "number": 1, "previous": null, "final": true}, "shuffles": [{"id": "pv2443z4prxn", "commitment": "234329bc51f7d515c396771ed19cefde047c8314f5cc5a3b7d22661015c8e2ed", "seed": "ba1a6ae1624552d84d8124d71467404f87b2605afaaca3958eb9a6326ace5e3b", "pledges": ["f50ca5391629cc9dbab928a0f91753c2971c12300a4787e639b6b750e35d080f", "24021542e0951bc5aee91a4c7b426f17693571aa9f586aa58c50c6ed0374cd92", "4d1812876fe6210cf963394aa08c0efdaac4f64c7bdc165121642d509171a67e", "0b06a456b87b80e94bca4478ed3f0bc88762ef6847e628b0d2537f6382bb9b4b"], "contributions": ["48f6b4d39c1e4a71e1e52d67314edda804207d34fad121aa1a4fb5d5ae5a8539", "0e60f259832ad58524d0e1b6931063f5d2a7a33091700270f334f390599be665", "6badc7c5b9576849fb6d9630e75d960380e84c2b955d71dfb2a28b215b59badc", "7fbe90cc609bdcf8b9a3a307b291b705595b4695fcab3716adb930b6a39f5c7d"]}], "pending": [], "matches": [{"id": "zb6tnu9bf9w2", "shuffle": "pv2443z4prxn", "table": 0, "rules": {"deals": 3, "raise_after_ruff": true}, "players": ["hq7zb8u2kvkc", "cuhnsyn4pzeq", "yidxjh5tn6ve", "4jjwybwv4u96"], "deals": [{"actions": ["8", "9", "pass", "pass", "10", "11", "pass", "C", "H8", "HA", "H2", "H5", "H4", "C7", "H6", "HK", "C2", "CK", "CA", "H9", "ST", "SK", "SQ", "S8", "DK", "DT", "D2", "D6", "DQ", "D8", "D3", "DJ", "HT", "CQ", "C4", "H3", "S4", "SJ", "SA", "S9", "C3", "HJ", "C9", "CJ", "S7", "S2", "S3", "S6", "C5", "CT", "S5", "D5", "D4", "DA", "D7", "C8", "C6", "H7", "HQ", "D9"], "score": [-110, 80]}, {"actions": ["pass", "8", "pass", "9", "pass", "H", "D3", "D5", "D7", "H3", "S3", "S9", "ST", "SA", "H2", "H4", "HJ", "HA", "H5", "HQ", "H9", "HK", "C7", "C8", "CA", "CK", "D8", "CQ", "DA", "D9", "S2", "S5", "S7", "SK", "C3", "DK", "CT", "C2", "HT", "H6", "SJ", "S6", "C4", "C5", "C9", "DT", "S8", "D2", "H7", "H8", "D6", "S4", "DJ", "C6", "D4", "CJ", "DQ", "SQ"], "score": [60, -90]}, {"actions": ["pass", "pass", "pass", "pass", "S", "HK", "H2", "H3", "HA", "DT", "D3", "DK", "DA", "H8", "H7", "HQ", "H9", "H5", "S7", "HJ", "S9", "D4", "S3", "D7", "DQ", "S6", "SQ", "SK", "S5", "H4", "S8", "H6", "S2", "CA", "C3", "C5", "C7", "DJ", "SA", "D6", "D8", "C2", "CJ", "CT", "CQ", "C4", "CK", "S4", "SJ", "HT", "C9", "C8", "D2", "ST", "D9", "C6", "D5"], "score": [50, 71]}], "score": [0, 61], "winner": 1, "ending": "played", "loser_seat": null, "ruling": null}], "site_key": "ac30579e6d17eb941bc64e3a2693634a97bb1eae1cfc90ce00548e043397b26b", "signature": "79d6514770d82fe5b1a5a955246b8530d43590a7b6bd4b2094f534543c353ee7951258c6b683a3cf24dfc7cd5fc3887dfcaad3806130296000ff420ce68f4e0c"}');
INSERT INTO "round_archives" VALUES('tni22pjuuevs',1,1,0,'02ebe2d3a60f21786f8841b7f735d049605e0848d4e5e080e0d468c77ecea693','2026-12-27 12:40:59.640598','{"format": "batak-archive/1", "title": "Cuma Ak\u015fam\u0131, 1. tur", "published": "2026-12-27T12:40:59Z", "chain": {"tournament": "tni22pjuuevs", "round": 1, "number": 1, "previous": null, "final": false}, "shuffles": [], "pending": [], "matches": [{"id": "8btvrg69un2f", "shuffle": null, "table": 0, "rules": {"deals": 3, "raise_after_ruff": true}, "players": ["ki375chzstjq", "5z8922269n33", "q4wft4j29igx", "af353n2e99pe"], "deals": [], "score": [-20, 90], "winner": 1, "ending": "paper", "loser_seat": null, "ruling": null}], "site_key": "ac30579e6d17eb941bc64e3a2693634a97bb1eae1cfc90ce00548e043397b26b", "signature": "41f5bb8e37c7000f88ff0913a5e3784546501ba84f7d5bfefeb403212f346fc716e949655ef09512113d3804438b3c41eccfe3d94c4882a37599dd021bbc3b01"}');
INSERT INTO "round_archives" VALUES('tni22pjuuevs',2,1,0,'19763aa85283ea3e0741055251c52d37ea10041ef5a2a77786ae633574b7136f','2026-12-27 12:40:59.881609','{"format": "batak-archive/1", "title": "Cuma Ak\u015fam\u0131, 1. tur", "published": "2026-12-27T12:40:59Z", "chain": {"tournament": "tni22pjuuevs", "round": 1, "number": 2, "previous": "02ebe2d3a60f21786f8841b7f735d049605e0848d4e5e080e0d468c77ecea693", "final": false}, "shuffles": [], "pending": [], "matches": [{"id": "8btvrg69un2f", "shuffle": null, "table": 0, "rules": {"deals": 3, "raise_after_ruff": true}, "players": ["ki375chzstjq", "5z8922269n33", "q4wft4j29igx", "af353n2e99pe"], "deals": [], "score": [90, -20], "winner": 0, "ending": "paper", "loser_seat": null, "ruling": null}], "site_key": "ac30579e6d17eb941bc64e3a2693634a97bb1eae1cfc90ce00548e043397b26b", "signature": "c7a83f8b0afa86753d5228decab49dcf5902bd1fca1d3a55d71859f21b2815aa71558e35e3f3594a151aa993db84af22642895b7320d603926cb01ba8a474c03"}');
INSERT INTO "round_archives" VALUES('tni22pjuuevs',3,2,0,'b1a530288103d526e33324bf84cfb00b7c059d420808e8c7296494ec3d8e1417','2026-12-27 12:41:00.047468','{"format": "batak-archive/1", "title": "Cuma Ak\u015fam\u0131, 2. tur", "published": "2026-12-27T12:41:00Z", "chain": {"tournament": "tni22pjuuevs", "round": 2, "number": 3, "previous": "19763aa85283ea3e0741055251c52d37ea10041ef5a2a77786ae633574b7136f", "final": false}, "shuffles": [], "pending": [], "matches": [{"id": "cv8d6eq9m8jj", "shuffle": null, "table": 0, "rules": {"deals": 3, "raise_after_ruff": true}, "players": ["2zmkf73rkpsz", "ki375chzstjq", "w43yi6xtfvx9", "q4wft4j29igx"], "deals": [], "score": [100, 50], "winner": 0, "ending": "paper", "loser_seat": null, "ruling": null}], "site_key": "ac30579e6d17eb941bc64e3a2693634a97bb1eae1cfc90ce00548e043397b26b", "signature": "c81af91fc13a98dbd95ba5a6da46983aa1ae3e18ee6f4b340af223b8b5b76c1ded5fe49332020ea9ab322bd6501cf14b06adf90254dce31f73f601a69fd36e05"}');
INSERT INTO "round_archives" VALUES('tni22pjuuevs',4,3,0,'4ee2bf5268775da75da78f1c581e3a65659e99d14a211901ba33304e10acb99c','2026-12-27 12:41:00.176508','{"format": "batak-archive/1", "title": "Cuma Ak\u015fam\u0131, 3. tur", "published": "2026-12-27T12:41:00Z", "chain": {"tournament": "tni22pjuuevs", "round": 3, "number": 4, "previous": "b1a530288103d526e33324bf84cfb00b7c059d420808e8c7296494ec3d8e1417", "final": false}, "shuffles": [], "pending": [], "matches": [{"id": "mx2y73puhiad", "shuffle": null, "table": 0, "rules": {"deals": 3, "raise_after_ruff": true}, "players": ["ki375chzstjq", "5z8922269n33", "q4wft4j29igx", "af353n2e99pe"], "deals": [], "score": [100, 50], "winner": 0, "ending": "paper", "loser_seat": null, "ruling": null}], "site_key": "ac30579e6d17eb941bc64e3a2693634a97bb1eae1cfc90ce00548e043397b26b", "signature": "9f7f4ebd43dc5b29855c858e453fe3de39908f2f1711aa5b4de397c9542288d51323768b934d3e8b48e09acaabe4fdf8fdf7b3d46524eb7711c977a036a7fb0c"}');
INSERT INTO "round_archives" VALUES('tni22pjuuevs',5,4,1,'a52fcb433ce5cf25481de734cef1ea74b1c5cba6f6c04ef03f781f2184687b8b','2026-12-27 12:41:00.317174','{"format": "batak-archive/1", "title": "Cuma Ak\u015fam\u0131, 4. tur", "published": "2026-12-27T12:41:00Z", "chain": {"tournament": "tni22pjuuevs", "round": 4, "number": 5, "previous": "4ee2bf5268775da75da78f1c581e3a65659e99d14a211901ba33304e10acb99c", "final": true}, "shuffles": [], "pending": [], "matches": [{"id": "m88xe75anaze", "shuffle": null, "table": 0, "rules": {"deals": 3, "raise_after_ruff": true}, "players": ["2zmkf73rkpsz", "ki375chzstjq", "w43yi6xtfvx9", "q4wft4j29igx"], "deals": [], "score": [100, 50], "winner": 0, "ending": "paper", "loser_seat": null, "ruling": null}], "site_key": "ac30579e6d17eb941bc64e3a2693634a97bb1eae1cfc90ce00548e043397b26b", "signature": "e1b406f5a0e0094be200802571445baca71813c2eea69d73d8a8017937725fb9144c22ce331a3d6def577e0cd1395c32f89edacdb00cd82d97af4f7c7e5c0508"}');
INSERT INTO "round_archives" VALUES('syt3bwubrry7',1,1,0,'10e354eee86de281886b1662d3d87d18020fd8b6108938d33783332e56ef0099','2026-12-27 12:41:00.939139','{"format": "batak-archive/1", "title": "K\u0131\u015f Ligi \u00b7 2. k\u00fcme, 1. tur", "published": "2026-12-27T12:41:00Z", "chain": {"tournament": "syt3bwubrry7", "round": 1, "number": 1, "previous": null, "final": false}, "shuffles": [], "pending": [], "matches": [{"id": "suj35vnqdk79", "shuffle": null, "table": 0, "rules": {"deals": 3, "raise_after_ruff": true}, "players": ["kiyvak73ktsw", "nub5urw5r6j9", "gpi37prcvxm8", "bnbzaiepkuix"], "deals": [], "score": [120, 40], "winner": 0, "ending": "paper", "loser_seat": null, "ruling": null}], "site_key": "ac30579e6d17eb941bc64e3a2693634a97bb1eae1cfc90ce00548e043397b26b", "signature": "8ed3580f39342b75894f8bf1ae3a29e53323451e3a6fdd889279d0576dc5784664413d135b2dd9fcb6f42a71585b30b423c85ddf6e76b6df32ff1081b6325f0e"}');
INSERT INTO "round_archives" VALUES('8r7qwckpxvtx',1,1,0,'3ef6ea1dc0b1e09941a82239fb19f0d454f7aca5d138796e6e676f05e06e50b1','2026-12-27 12:41:02.150590','{"format": "batak-archive/1", "title": "E\u015fli D\u00fcplike, 1. tur", "published": "2026-12-27T12:41:02Z", "chain": {"tournament": "8r7qwckpxvtx", "round": 1, "number": 1, "previous": null, "final": false}, "shuffles": [{"id": "h7mkmct7m89f", "commitment": "3492c8174155b7dfec5a481325c1bf02f81964801d518f1d165b54a85d992600", "seed": "9b891cd6ad27c2eb723c0fdb7c3abd287bb95e3bf284093dde482836b0cdbc6c", "pledges": ["81999e4995f779c41c82cbf3b41235f04a7c9785b76d6cc03eb40c047f4aa74f", "2476f9f9c6c274a52fad612d9cf8933b895b04d6d94d349c1246a769a7e057d6", "5fe64cc6c317bb1aa9a51d83b4a00f81f41522fe22c263d246c9c814ed81e80a", "d080754b07901cfae054714856621dc447ff16f68cca8db6c5a73b118f8a24ca", "9ca06974cd3fac0633b32db83faf1c74638f1350ebf7b7f68e60f4ee77f8b260", "c54701499451c6177e76e31b48516dc982e2d3cb1f44b280365d57ffeb83363a", "4c0c98f3c300b5556a9ce2965cf8a6c7a761e8a6307d305355838a41b3db90dd", "142b0751cf9eba6840ce3148f69f1f747a9c2d12d872cef12e26e32ea28f5dfd"], "contributions": ["6e1c829107dcd1ee71084d53001eadf0e599b5abb069650c5574492ff4349e22", "320cf26cabc5d79d2dd47c36287c27a7077254969bb898b88858c6fe14f12614", "13f5376885cdcebb91ab35a3cb57146f803f5fc8d4cf30879aa3ae8f72c02919", "85f377e00b34b890c21e93f4304a5f610e59464e24491286a3fcf0c0f71d42d0", "3902e381b62e119f83d1b70e2a70bce6451b1ea8658d97048a17ec1f5ddc493a", "792e357fda1d5f7725b5e37c788f399fe1a05fe31c0a596875663b09ff67b56b", "39af69081fb715578a14550be35c6ea94121af1e3f5e9a66001ccfa10d188bdc", "071954255d6956480e1f9cafd3060572054617093547e4f5fda6cc958a0d1419"]}], "pending": [], "matches": [{"id": "3ncpckqk86ip", "shuffle": "h7mkmct7m89f", "table": 0, "rules": {"deals": 3, "raise_after_ruff": true}, "players": ["fx4efx4nknyz", "ycqs975rjamq", "gr9jzsgpy4e8", "tuhksrpii32z"], "deals": [{"actions": ["8", "9", "pass", "pass", "10", "11"], "score": null}], "score": [0, 0], "winner": 0, "ending": "resigned", "loser_seat": 1, "ruling": null}, {"id": "cvaq4p3g9bus", "shuffle": "h7mkmct7m89f", "table": 1, "rules": {"deals": 3, "raise_after_ruff": true}, "players": ["m549pp6ibmgj", "n96nn5rf6xyy", "kf9vi49ikjmz", "jb4htih9n8we"], "deals": [{"actions": ["8", "9", "pass", "pass", "10", "11"], "score": null}], "score": [0, 0], "winner": 0, "ending": "resigned", "loser_seat": 1, "ruling": null}], "site_key": "ac30579e6d17eb941bc64e3a2693634a97bb1eae1cfc90ce00548e043397b26b", "signature": "6c508f182bf5481881a65cb08e24af5d1b060883f08ff03d97b03ab012cfea9703bc4158abd7155ce59f913e73bd16b7ae8bd8e967eccec28bc42d2f8d96820d"}');
CREATE TABLE rounds (
	tournament_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	starts_at DATETIME, 
	needs_archive BOOLEAN NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (tournament_id, number), 
	CONSTRAINT fk_rounds_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "rounds" VALUES('xh36wvcst2r2',1,NULL,0);
INSERT INTO "rounds" VALUES('tni22pjuuevs',1,NULL,0);
INSERT INTO "rounds" VALUES('tni22pjuuevs',2,NULL,0);
INSERT INTO "rounds" VALUES('tni22pjuuevs',3,NULL,0);
INSERT INTO "rounds" VALUES('tni22pjuuevs',4,NULL,0);
INSERT INTO "rounds" VALUES('mfh63jzcdd82',1,NULL,1);
INSERT INTO "rounds" VALUES('mfh63jzcdd82',2,NULL,1);
INSERT INTO "rounds" VALUES('mfh63jzcdd82',3,NULL,1);
INSERT INTO "rounds" VALUES('syt3bwubrry7',1,NULL,0);
INSERT INTO "rounds" VALUES('syt3bwubrry7',2,NULL,1);
INSERT INTO "rounds" VALUES('syt3bwubrry7',3,NULL,1);
INSERT INTO "rounds" VALUES('8r7qwckpxvtx',1,NULL,0);
INSERT INTO "rounds" VALUES('8r7qwckpxvtx',2,NULL,1);
INSERT INTO "rounds" VALUES('8r7qwckpxvtx',3,NULL,1);
INSERT INTO "rounds" VALUES('yvxmt4nfsa2d',1,NULL,1);
INSERT INTO "rounds" VALUES('ciuijitjz7s6',1,NULL,1);
INSERT INTO "rounds" VALUES('dafbk6qdzqks',1,NULL,1);
INSERT INTO "rounds" VALUES('xjrryqw4f6zk',1,NULL,1);
CREATE TABLE seasons (
	id VARCHAR NOT NULL, 
	club_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	starts_on DATE NOT NULL, 
	ends_on DATE NOT NULL, 
	movers INTEGER NOT NULL, 
	previous_id VARCHAR, plain_name VARCHAR DEFAULT '' NOT NULL, 
	CONSTRAINT pk_seasons PRIMARY KEY (id), 
	CONSTRAINT fk_seasons_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_seasons_previous_id FOREIGN KEY(previous_id) REFERENCES seasons (id), 
	CONSTRAINT uq_seasons_previous_id UNIQUE (previous_id)
);
INSERT INTO "seasons" VALUES('fsvumyb6t4gn','6i3kkzbhjdx9','Kış Ligi','2026-12-26','2027-03-26',1,NULL,'kis ligi');
CREATE TABLE seats (
	match_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	person_id VARCHAR NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_seats_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "seats" VALUES('zb6tnu9bf9w2',0,'hq7zb8u2kvkc');
INSERT INTO "seats" VALUES('zb6tnu9bf9w2',1,'cuhnsyn4pzeq');
INSERT INTO "seats" VALUES('zb6tnu9bf9w2',2,'yidxjh5tn6ve');
INSERT INTO "seats" VALUES('zb6tnu9bf9w2',3,'4jjwybwv4u96');
INSERT INTO "seats" VALUES('8btvrg69un2f',0,'ki375chzstjq');
INSERT INTO "seats" VALUES('8btvrg69un2f',1,'5z8922269n33');
INSERT INTO "seats" VALUES('8btvrg69un2f',2,'q4wft4j29igx');
INSERT INTO "seats" VALUES('8btvrg69un2f',3,'af353n2e99pe');
INSERT INTO "seats" VALUES('ef688uz9yfv3',0,'2zmkf73rkpsz');
INSERT INTO "seats" VALUES('ef688uz9yfv3',1,'5z8922269n33');
INSERT INTO "seats" VALUES('ef688uz9yfv3',2,'w43yi6xtfvx9');
INSERT INTO "seats" VALUES('ef688uz9yfv3',3,'af353n2e99pe');
INSERT INTO "seats" VALUES('cv8d6eq9m8jj',0,'2zmkf73rkpsz');
INSERT INTO "seats" VALUES('cv8d6eq9m8jj',1,'ki375chzstjq');
INSERT INTO "seats" VALUES('cv8d6eq9m8jj',2,'w43yi6xtfvx9');
INSERT INTO "seats" VALUES('cv8d6eq9m8jj',3,'q4wft4j29igx');
INSERT INTO "seats" VALUES('mx2y73puhiad',0,'ki375chzstjq');
INSERT INTO "seats" VALUES('mx2y73puhiad',1,'5z8922269n33');
INSERT INTO "seats" VALUES('mx2y73puhiad',2,'q4wft4j29igx');
INSERT INTO "seats" VALUES('mx2y73puhiad',3,'af353n2e99pe');
INSERT INTO "seats" VALUES('m88xe75anaze',0,'2zmkf73rkpsz');
INSERT INTO "seats" VALUES('m88xe75anaze',1,'ki375chzstjq');
INSERT INTO "seats" VALUES('m88xe75anaze',2,'w43yi6xtfvx9');
INSERT INTO "seats" VALUES('m88xe75anaze',3,'q4wft4j29igx');
INSERT INTO "seats" VALUES('8ecm3qdc4m9h',0,'vn7869z376i2');
INSERT INTO "seats" VALUES('8ecm3qdc4m9h',1,'9ig7wp4trdqb');
INSERT INTO "seats" VALUES('8ecm3qdc4m9h',2,'afqjkpjibumk');
INSERT INTO "seats" VALUES('8ecm3qdc4m9h',3,'w9h8wg9x68p4');
INSERT INTO "seats" VALUES('hrnd79d7bw5b',0,'zqjxtvczes5v');
INSERT INTO "seats" VALUES('hrnd79d7bw5b',1,'vn7869z376i2');
INSERT INTO "seats" VALUES('hrnd79d7bw5b',2,'ztxftapaupes');
INSERT INTO "seats" VALUES('hrnd79d7bw5b',3,'afqjkpjibumk');
INSERT INTO "seats" VALUES('jpbp2ht8b9tr',0,'9ig7wp4trdqb');
INSERT INTO "seats" VALUES('jpbp2ht8b9tr',1,'zqjxtvczes5v');
INSERT INTO "seats" VALUES('jpbp2ht8b9tr',2,'w9h8wg9x68p4');
INSERT INTO "seats" VALUES('jpbp2ht8b9tr',3,'ztxftapaupes');
INSERT INTO "seats" VALUES('suj35vnqdk79',0,'kiyvak73ktsw');
INSERT INTO "seats" VALUES('suj35vnqdk79',1,'nub5urw5r6j9');
INSERT INTO "seats" VALUES('suj35vnqdk79',2,'gpi37prcvxm8');
INSERT INTO "seats" VALUES('suj35vnqdk79',3,'bnbzaiepkuix');
INSERT INTO "seats" VALUES('q5em48gfez37',0,'y55e54hj27fy');
INSERT INTO "seats" VALUES('q5em48gfez37',1,'kiyvak73ktsw');
INSERT INTO "seats" VALUES('q5em48gfez37',2,'69ertrpfg8y4');
INSERT INTO "seats" VALUES('q5em48gfez37',3,'gpi37prcvxm8');
INSERT INTO "seats" VALUES('pw7uuynycbzz',0,'nub5urw5r6j9');
INSERT INTO "seats" VALUES('pw7uuynycbzz',1,'y55e54hj27fy');
INSERT INTO "seats" VALUES('pw7uuynycbzz',2,'bnbzaiepkuix');
INSERT INTO "seats" VALUES('pw7uuynycbzz',3,'69ertrpfg8y4');
INSERT INTO "seats" VALUES('3ncpckqk86ip',0,'fx4efx4nknyz');
INSERT INTO "seats" VALUES('3ncpckqk86ip',1,'ycqs975rjamq');
INSERT INTO "seats" VALUES('3ncpckqk86ip',2,'gr9jzsgpy4e8');
INSERT INTO "seats" VALUES('3ncpckqk86ip',3,'tuhksrpii32z');
INSERT INTO "seats" VALUES('cvaq4p3g9bus',0,'m549pp6ibmgj');
INSERT INTO "seats" VALUES('cvaq4p3g9bus',1,'n96nn5rf6xyy');
INSERT INTO "seats" VALUES('cvaq4p3g9bus',2,'kf9vi49ikjmz');
INSERT INTO "seats" VALUES('cvaq4p3g9bus',3,'jb4htih9n8we');
INSERT INTO "seats" VALUES('3wkdbe8kd4q7',0,'ycqs975rjamq');
INSERT INTO "seats" VALUES('3wkdbe8kd4q7',1,'n96nn5rf6xyy');
INSERT INTO "seats" VALUES('3wkdbe8kd4q7',2,'tuhksrpii32z');
INSERT INTO "seats" VALUES('3wkdbe8kd4q7',3,'jb4htih9n8we');
INSERT INTO "seats" VALUES('eejc43h6wa26',0,'fx4efx4nknyz');
INSERT INTO "seats" VALUES('eejc43h6wa26',1,'m549pp6ibmgj');
INSERT INTO "seats" VALUES('eejc43h6wa26',2,'gr9jzsgpy4e8');
INSERT INTO "seats" VALUES('eejc43h6wa26',3,'kf9vi49ikjmz');
INSERT INTO "seats" VALUES('eigc8bpzw2nr',0,'m549pp6ibmgj');
INSERT INTO "seats" VALUES('eigc8bpzw2nr',1,'ycqs975rjamq');
INSERT INTO "seats" VALUES('eigc8bpzw2nr',2,'kf9vi49ikjmz');
INSERT INTO "seats" VALUES('eigc8bpzw2nr',3,'tuhksrpii32z');
INSERT INTO "seats" VALUES('xrj8fdk7kmp8',0,'n96nn5rf6xyy');
INSERT INTO "seats" VALUES('xrj8fdk7kmp8',1,'fx4efx4nknyz');
INSERT INTO "seats" VALUES('xrj8fdk7kmp8',2,'jb4htih9n8we');
INSERT INTO "seats" VALUES('xrj8fdk7kmp8',3,'gr9jzsgpy4e8');
INSERT INTO "seats" VALUES('68vhneu4r7wu',0,'vspd7yjdn23b');
INSERT INTO "seats" VALUES('68vhneu4r7wu',1,'td2n4gvm5yfx');
INSERT INTO "seats" VALUES('68vhneu4r7wu',2,'iik9dzkt5pg8');
INSERT INTO "seats" VALUES('68vhneu4r7wu',3,'hfgx5zywpqma');
INSERT INTO "seats" VALUES('4wn2egh3xdy2',0,'h38qragzyzgh');
INSERT INTO "seats" VALUES('4wn2egh3xdy2',1,'cgc68jdbwtdb');
INSERT INTO "seats" VALUES('4wn2egh3xdy2',2,'84wbq5hid2iy');
INSERT INTO "seats" VALUES('4wn2egh3xdy2',3,'h7tzzuzj7fcr');
INSERT INTO "seats" VALUES('kjrteyegskkq',0,'2fjqiq2gatpj');
INSERT INTO "seats" VALUES('kjrteyegskkq',1,'87359ambjmbk');
INSERT INTO "seats" VALUES('kjrteyegskkq',2,'pfcfxcdvn9yj');
INSERT INTO "seats" VALUES('kjrteyegskkq',3,'t4yx5mp8sksm');
INSERT INTO "seats" VALUES('ia54em3kxddy',0,'pqjepwtthuum');
INSERT INTO "seats" VALUES('ia54em3kxddy',1,'9k8bswseji3u');
INSERT INTO "seats" VALUES('ia54em3kxddy',2,'3fcb4sffgcqe');
INSERT INTO "seats" VALUES('ia54em3kxddy',3,'baqw2cuszs9s');
CREATE TABLE shuffles (
	id VARCHAR NOT NULL, 
	seed VARCHAR NOT NULL, 
	commitment VARCHAR NOT NULL, 
	lock JSON, 
	contributions JSON, 
	CONSTRAINT pk_shuffles PRIMARY KEY (id)
);
INSERT INTO "shuffles" VALUES('pv2443z4prxn','ba1a6ae1624552d84d8124d71467404f87b2605afaaca3958eb9a6326ace5e3b','234329bc51f7d515c396771ed19cefde047c8314f5cc5a3b7d22661015c8e2ed','{"pledges": ["f50ca5391629cc9dbab928a0f91753c2971c12300a4787e639b6b750e35d080f", "24021542e0951bc5aee91a4c7b426f17693571aa9f586aa58c50c6ed0374cd92", "4d1812876fe6210cf963394aa08c0efdaac4f64c7bdc165121642d509171a67e", "0b06a456b87b80e94bca4478ed3f0bc88762ef6847e628b0d2537f6382bb9b4b"], "seating": [{"match": "zb6tnu9bf9w2", "players": ["hq7zb8u2kvkc", "cuhnsyn4pzeq", "yidxjh5tn6ve", "4jjwybwv4u96"], "rules": {"deals": 3, "raise_after_ruff": true}}], "site_key": "ac30579e6d17eb941bc64e3a2693634a97bb1eae1cfc90ce00548e043397b26b", "signature": "02d0c8400f566baf0a00ad5bcd94b0f58d255d5d12df9216364468cf3cffa3921f6ee14d5ffce630e99c8381e9206ff3cb206d76951ac12d6015241cebb5cf0b"}','["48f6b4d39c1e4a71e1e52d67314edda804207d34fad121aa1a4fb5d5ae5a8539", "0e60f259832ad58524d0e1b6931063f5d2a7a33091700270f334f390599be665", "6badc7c5b9576849fb6d9630e75d960380e84c2b955d71dfb2a28b215b59badc", "7fbe90cc609bdcf8b9a3a307b291b705595b4695fcab3716adb930b6a39f5c7d"]');
INSERT INTO "shuffles" VALUES('h7mkmct7m89f','9b891cd6ad27c2eb723c0fdb7c3abd287bb95e3bf284093dde482836b0cdbc6c','3492c8174155b7dfec5a481325c1bf02f81964801d518f1d165b54a85d992600','{"pledges": ["81999e4995f779c41c82cbf3b41235f04a7c9785b76d6cc03eb40c047f4aa74f", "2476f9f9c6c274a52fad612d9cf8933b895b04d6d94d349c1246a769a7e057d6", "5fe64cc6c317bb1aa9a51d83b4a00f81f41522fe22c263d246c9c814ed81e80a", "d080754b07901cfae054714856621dc447ff16f68cca8db6c5a73b118f8a24ca", "9ca06974cd3fac0633b32db83faf1c74638f1350ebf7b7f68e60f4ee77f8b260", "c54701499451c6177e76e31b48516dc982e2d3cb1f44b280365d57ffeb83363a", "4c0c98f3c300b5556a9ce2965cf8a6c7a761e8a6307d305355838a41b3db90dd", "142b0751cf9eba6840ce3148f69f1f747a9c2d12d872cef12e26e32ea28f5dfd"], "seating": [{"match": "3ncpckqk86ip", "players": ["fx4efx4nknyz", "ycqs975rjamq", "gr9jzsgpy4e8", "tuhksrpii32z"], "rules": {"deals": 3, "raise_after_ruff": true}}, {"match": "cvaq4p3g9bus", "players": ["m549pp6ibmgj", "n96nn5rf6xyy", "kf9vi49ikjmz", "jb4htih9n8we"], "rules": {"deals": 3, "raise_after_ruff": true}}], "site_key": "ac30579e6d17eb941bc64e3a2693634a97bb1eae1cfc90ce00548e043397b26b", "signature": "235834527976f45f37eacb11c9726142a5575f8a8ebdd784c1c0dcffeee6bfbdb0c34391cbcf66978fed84c64bbbdeafcfc4660793a9c918d9e60451cbd58f01"}','["6e1c829107dcd1ee71084d53001eadf0e599b5abb069650c5574492ff4349e22", "320cf26cabc5d79d2dd47c36287c27a7077254969bb898b88858c6fe14f12614", "13f5376885cdcebb91ab35a3cb57146f803f5fc8d4cf30879aa3ae8f72c02919", "85f377e00b34b890c21e93f4304a5f610e59464e24491286a3fcf0c0f71d42d0", "3902e381b62e119f83d1b70e2a70bce6451b1ea8658d97048a17ec1f5ddc493a", "792e357fda1d5f7725b5e37c788f399fe1a05fe31c0a596875663b09ff67b56b", "39af69081fb715578a14550be35c6ea94121af1e3f5e9a66001ccfa10d188bdc", "071954255d6956480e1f9cafd3060572054617093547e4f5fda6cc958a0d1419"]');
INSERT INTO "shuffles" VALUES('ebqzae82xgam','d4732037be8e57f0922dd7f09eeb85feebe729c58e61aa07a1eb49f565847a78','27087ffd82d23c220b2bd21e0381432c110aa1d3fcfd6fc87911852d8fc59187','{"pledges": ["fb7bdde2a798eabeeb18a2511c3ebbf1aba9ed6370c1ba9969beaf07a27da322", "07fb3ae8eb0a5b145af17421b93b63c838e3b1b3c463545be4db883f4f34b2fe", "998b42abf7d7a56d36c401b45188555c04f4651f352285e16b39078e0a723931", "1335a4a927c08c1276533aa7f327a9ef91b4c9f04bd7c092b3c7fcbade8ce7c3", "4d731c04649541ff8c6db8d131f14406a2058e4c88042831a7239861f19206b9", "2c964e5d3bdb5b1ef73a4c13931e8e6b394db82ffa7b69cec66919988b08784d", "3c620e08af09573bb383b0bc580c1e66d61037f10350e751fb30cb54c2edcb86", "ecf171a6ee76bcfef564b106eb73e63b223ce9d67a9b7d00c57bdc14105ed32c"], "seating": [{"match": "3wkdbe8kd4q7", "players": ["ycqs975rjamq", "n96nn5rf6xyy", "tuhksrpii32z", "jb4htih9n8we"], "rules": {"deals": 3, "raise_after_ruff": true}}, {"match": "eejc43h6wa26", "players": ["fx4efx4nknyz", "m549pp6ibmgj", "gr9jzsgpy4e8", "kf9vi49ikjmz"], "rules": {"deals": 3, "raise_after_ruff": true}}], "site_key": "ac30579e6d17eb941bc64e3a2693634a97bb1eae1cfc90ce00548e043397b26b", "signature": "90034070e013b9808a21c56b34c7280aa9f2e57f8adcb3f63486b7b3980f3f7b07ecc9de9609f4b933a1147e41279af381713fdc9bfb86ce0875692f74fce200"}','["1eb8241d484be3abbf8e9cc05ba08bee05d251c9e553e0ab5629f061a179b6c1", "11e86e771d6c642c2c310057376df79d2681b08a92cc0135d89e1f30429acbb2", "ae614222b2489f8998864ecbb7d298e84b0b6dd65738ebe245c6da7a55b5cc95", "9bbe1a5f53e26b9dcb85f3216e55048388663aef8d61298ac2c49c106bd4fdd5", "73e65e06d03eeabb60adf741aabf510d1790e5668eb871676612772c90219166", "33cd8155c7524305153d2f43adfdf4b2d37f0763c2fdd5321d864bab4c2c2acf", "0c2c7c79306feaa1e3dd6782b58c8e02e4fa8e370408a46630a95c92076aaabd", "6894787a820beea071d1deec3c87161a810547a888b595808c0ff50674bb48fc"]');
INSERT INTO "shuffles" VALUES('mnvfw3ke97md','be6c37e1d4460c884719e6252a8349db50e8bbef242e8a1c67236ef6ffabad89','4119ccd3eecc50c8d31cdf9423e7aba8074852134dadffafd4b3406ff13e17ac',NULL,NULL);
INSERT INTO "shuffles" VALUES('jazabpavbawu','3046894423bce2215975d5cbc998978b590795c90955d7acf1914773f8375bbc','c34c91dc2a7617f2f1a1b33f67848da1bcee0b5a0e33bb3fa3271c1357b8d995',NULL,NULL);
INSERT INTO "shuffles" VALUES('az6rwsrht95d','51f569a6cac02ed1ae6a8399eef41761f71da076182ce798880ab272148edd79','b32649d2c3142f5db9c78e97f4b9d37b4d43fae3e49ae61f9ef4228525511d96','{"pledges": ["964016e1ff6ce730e46e99b73f26752c2857098df8d8a5dad15d5e4da272fb80", "a1e16b64fb673b86569e4c5215a674a555292700059215433bb66ebe2f99e7f1", "1667fabfa9a5860dbca927d2ba8cd1ba4b31534bf39ff55067ffb18ae3330ba7", "e013df28436c6d11c896983a2861a37f0b3f5079e09a0b23b48251f466c73c3a"], "seating": [{"match": "4wn2egh3xdy2", "players": ["h38qragzyzgh", "cgc68jdbwtdb", "84wbq5hid2iy", "h7tzzuzj7fcr"], "rules": {"deals": 3, "raise_after_ruff": true}}], "site_key": "ac30579e6d17eb941bc64e3a2693634a97bb1eae1cfc90ce00548e043397b26b", "signature": "b889e97d10e9bca835b1fd3b535d3f8c27ce7c0b29a45bf738a6c89c2b9cadb6893f5d3945ce5398af817568eefa0011f0f2be70e48440706a0cc0f160144207"}','["d26d3b99bdbe370383f8fe7f28b01d0123c3813f9527e3fb559cbff742ce8465", "8c94f3ba75baecf1e859a70c7d6449ac8c9b3764e4053eb3b01a30f5270da243", "08408447f9d3744e0196a36d011741f0be3c6f79e410b5bea38a62b5a9a0dbf5", "aa9af1f620357f6ed1b9772a4713ce84440b74ea7b5f2e4996a0b927ffbc9a16"]');
INSERT INTO "shuffles" VALUES('nxd5t8hkk8id','76fb23aee8dd9c0abc5de78cc6c44919c80d8f46b13597234a2d9ec4efa99508','c36a3a37b40ff1716acb7442c81bf761f0bbaa7b9fca70a4c253590230c67dec','{"pledges": ["63b5ed4ba85e76f6fdf6f4c5f8ea600541ecb5516093c0e42e860245bbcba20e", "3532ca4eec0a96d5f793ce0941a68aef5e7669cbab15b1797a510dddabfa5246", "1a941e0560e4cf6cb8caf836b131c2f21382d261f1cebee3ec13c2e1d1746e1a", "b6e6e53513a7faa12f532b686a69657e5f9fdf1de36c070db11b3ae6b7937fbe"], "seating": [{"match": "kjrteyegskkq", "players": ["2fjqiq2gatpj", "87359ambjmbk", "pfcfxcdvn9yj", "t4yx5mp8sksm"], "rules": {"deals": 3, "raise_after_ruff": true}}], "site_key": "ac30579e6d17eb941bc64e3a2693634a97bb1eae1cfc90ce00548e043397b26b", "signature": "a2235530d938d4a0c3f32d43c1145302c7c9f4285c717a3a60b152277f26b6a16efa08d3bbb8afbd133de1baf5251e7487117f40ffb522d2ca07cffe01b95d05"}','["8e5ce025a5fd7fa577e6d2543e71e4e5edcbb10daa72855140a82a59ba1e2196", "e62a8a051ef0ab046a79a84388e2a12770d6dbc4bb318d73b009f1d5b38af3db", "44e127e7d696f2ebcb79f119e90e16c06e2660c069e21adac046c04f2023d0f2", "cda26080fd2e08bc5566002af79d3fbf5adef058b1ea0f273bed1146b786ac24"]');
INSERT INTO "shuffles" VALUES('w5bg8h4zkvts','befd6075c4d6449334e9f909436cd42f841bd065aa81cbeee4f409043b00c994','e7f474366fec5ee14a74b9294f12936974c02ae7a95a8ebefb32d72499869bd1','{"pledges": ["15c68d33536d2210e5518a658f4ca226af6c17122a1ca26b9fca3cf9f88fb4e6", "8d73cd83ecc6da083dc499da0f47e15d3daff2cda835248a3022cae1a766ebdd", "69aaf7b2d9bce8118ccff45eb0f4bc4bd70a79ebb6720829b169744c1bd084ab", "7795b11a0c2831bfe808258966990a4cc36dd33fde8a7b5fcefe966ea6259b0f"], "seating": [{"match": "ia54em3kxddy", "players": ["pqjepwtthuum", "9k8bswseji3u", "3fcb4sffgcqe", "baqw2cuszs9s"], "rules": {"deals": 3, "raise_after_ruff": true}}], "site_key": "ac30579e6d17eb941bc64e3a2693634a97bb1eae1cfc90ce00548e043397b26b", "signature": "8faa7f526e9d64851839a238b578b55848de422d98dc636e1e9b64493c04e24c682388378fd762122ca83cac3851ea69beefd259681cce084dba3aa869a00407"}','["c909f613ceb2f2773faee82b2adf9d990bf37ec4b8d7eaff9e21fdf5c613ddf4", "4f3795f3155422e25daf02a90ceb43d85293a74d872e10fd2f55e39cb07f4297", "d741d35997a4dddf3da7d086de2959375fef630324382516467e4710ba40121f", "6df65d36cdab701d2b6b992d4aa122af30efcaa1eda3c1d395b9a7a538ef61f4"]');
CREATE TABLE site_keys (
	"key" VARCHAR NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_site_keys PRIMARY KEY ("key")
);
INSERT INTO "site_keys" VALUES('ac30579e6d17eb941bc64e3a2693634a97bb1eae1cfc90ce00548e043397b26b','2026-12-27 12:40:52.528141');
CREATE TABLE tallied_matches (
	match_id VARCHAR NOT NULL, 
	deals INTEGER, 
	CONSTRAINT pk_tallied_matches PRIMARY KEY (match_id), 
	CONSTRAINT fk_tallied_matches_match_id FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "tallied_matches" VALUES('zb6tnu9bf9w2',3);
INSERT INTO "tallied_matches" VALUES('8btvrg69un2f',0);
INSERT INTO "tallied_matches" VALUES('cv8d6eq9m8jj',0);
INSERT INTO "tallied_matches" VALUES('mx2y73puhiad',0);
INSERT INTO "tallied_matches" VALUES('m88xe75anaze',0);
INSERT INTO "tallied_matches" VALUES('suj35vnqdk79',0);
INSERT INTO "tallied_matches" VALUES('3ncpckqk86ip',1);
INSERT INTO "tallied_matches" VALUES('cvaq4p3g9bus',1);
CREATE TABLE tally_progress (
	name VARCHAR NOT NULL, 
	batches INTEGER NOT NULL, 
	sequence INTEGER NOT NULL, 
	CONSTRAINT pk_tally_progress PRIMARY KEY (name)
);
INSERT INTO "tally_progress" VALUES('cards',1,8);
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
INSERT INTO "tokens" VALUES('aa510d7e54bc46f4644eff9b600b2f98d7778c010e109910eb6de2fbb581f7a4','setup',NULL,'2026-12-27 12:40:52.530046',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('a9741558e2fe314844514b33159468657f8e3593166905187b58b2714871b528','api','ab44nsn88hw3','2026-12-27 12:40:52.656505',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('5f2f8bd2b7aa644cd0cfc405390ba8e97612921feac3d48ed7a43f22c733969c','api','hq7zb8u2kvkc','2026-12-27 12:40:52.782033',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('4b83954c5d0f53aa98771ff64e08b63e7a2a90bbd46cef3a75e52030a01ccb68','api','cuhnsyn4pzeq','2026-12-27 12:40:52.823555',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('c914b30fa10c5bdb6453139bf4b77dd889f7e6df6bcd277e879a457fb7b02e22','api','yidxjh5tn6ve','2026-12-27 12:40:52.863039',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('9ee5cbcc2d6369a23ae4b2f4f08a6d9215a1ff885b89dba37a63906f460e5f00','api','4jjwybwv4u96','2026-12-27 12:40:52.899176',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('3fab6631995fcb967f99f8d0d02827618db9d329d19cf429bce855ddaf6882cb','browser','hq7zb8u2kvkc','2026-12-27 12:40:53.574536',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('6cf4f025558b8b1bdb8981119ff0c1424ac33405813ff2c1a998b52946c31b89','browser','ab44nsn88hw3','2026-12-27 12:40:53.765825',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('06f8a67ba38acbf10fbe751f8ed73867a3ad8b69ad8f9caa85d603017a72a9cf','api','fx4efx4nknyz','2026-12-27 12:41:00.998936',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('f9715ae0418ccae7fe3a77867149717fb8280e3f2f3707d4bf47fcb2b03f74b5','api','gr9jzsgpy4e8','2026-12-27 12:41:01.031570',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('47be300d6cee62dbf0a7399c7d4a88bf576963480f351727229018df491d0812','api','m549pp6ibmgj','2026-12-27 12:41:01.086551',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('869f7e835c7af5c8857f2f4441b59ec9d95bc55861aee041983852ed07c20518','api','kf9vi49ikjmz','2026-12-27 12:41:01.119527',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('8df1ec508d7a2025c9be2889cdcb59a374f1602b9f2f53d3417fc19cbba559cb','api','n96nn5rf6xyy','2026-12-27 12:41:01.165690',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('270c5d6b0e87f11e065fcbc4c7e5635c8cd14d375bbcaeb7806b04f4f6da7dac','api','jb4htih9n8we','2026-12-27 12:41:01.192560',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('4ff5b28746daff7df4d3d50cadf1aa597fbd9dc880787a516f29b33d326bdc64','api','ycqs975rjamq','2026-12-27 12:41:01.240109',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('712feaf277e6c20af5f2e010c1df7751be6231fc151287184bb47765373fb98d','api','tuhksrpii32z','2026-12-27 12:41:01.257433',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('d3974072cb0b55be1b0e0c46084d5c64cf008995a3f5a2d6d04fa26c8bbd83f1','api','vspd7yjdn23b','2026-12-27 12:41:02.933961',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('5099df96ff0d3f363e163e7b85794580fad11578e5fa54ed2e83f8b7d55e4241','api','iik9dzkt5pg8','2026-12-27 12:41:02.959987',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('1e2044cb74c2d07ecac4463b27ed1442198d3c0082d9a84c106e1b4f0a4d3779','api','td2n4gvm5yfx','2026-12-27 12:41:03.019712',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('4199300978939a57f819708f2393c863ad5564ae6aa4f3ad1bd1a391df2305a7','api','hfgx5zywpqma','2026-12-27 12:41:03.049356',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('b61aae668bb0c2078b6349bfb5389130715e3c3c02d9e340268a1a83d24b0dfa','api','h38qragzyzgh','2026-12-27 12:41:03.272996',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('d4b24e8796eadf6ac2919db31a3cfd4363b2283d070f59725637df02d96a216a','api','84wbq5hid2iy','2026-12-27 12:41:03.305123',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('792a8a3f9f5f679dfc3f46070e61f2c916249c68d352d4a236be07f14537f4a2','api','cgc68jdbwtdb','2026-12-27 12:41:03.363515',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('683b411fb578d002ba4015ce4641579b2847f4a71fa05d7126a37e216df66e7b','api','h7tzzuzj7fcr','2026-12-27 12:41:03.401773',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('463f86a71a5c48059de95f505fecec4bdd93687f795c21014eadbd92cdc9f9d5','api','2fjqiq2gatpj','2026-12-27 12:41:04.287705',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('18aaf67b892fd7698c3ce035bcf55ea33e9a657259e95c6675d85ac1e69668b1','api','pfcfxcdvn9yj','2026-12-27 12:41:04.331257',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('2f16283c2a7efdb1b671a683b84136068bd3c10769215cee04411a83b5458e7b','api','87359ambjmbk','2026-12-27 12:41:04.411887',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('85d0785141b82c6dc6ba84626ba71e611e9ad246cc7f3ed62e4dad4dc9a99b86','api','t4yx5mp8sksm','2026-12-27 12:41:04.453836',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('f93fcff659946e31347bc31a8e775d494686b387c3140ce57b0bfce979afa49f','api','pqjepwtthuum','2026-12-27 12:41:05.196230',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('99d181310cc39b9d6b6b38c47746271f040f6f636e80c2f5bbc6d122a5ab081c','api','3fcb4sffgcqe','2026-12-27 12:41:05.216009',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('fc5589a1673eb65cfbcaca985b2fbe6d4544e0836b13aef7a2bbff389c92c8bf','api','9k8bswseji3u','2026-12-27 12:41:05.257568',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('4d289b0c3d3c1a1b119bd455d1fc694feef415a17c0cd400551239ffde726dfb','api','baqw2cuszs9s','2026-12-27 12:41:05.277427',NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('c4eb2530a8dc1fb43ffceae169795df42860ad17ccb6b8a9b6daa594da9f179c','pass','zqjxtvczes5v','2026-12-27 12:41:05.662704','2027-03-27 12:41:05.662704','ab44nsn88hw3',NULL);
INSERT INTO "tokens" VALUES('0b38aad036bf195a31fdf6119e2e1dfbb1d7c2b236e4e90a157683058dd881e7','pass','ztxftapaupes','2026-12-27 12:41:05.662704','2027-03-27 12:41:05.662704','ab44nsn88hw3',NULL);
INSERT INTO "tokens" VALUES('5724a8ba30612b2405c545acb0ecdb6724d4b7d578d18d6402b5f02e0ee0d74e','browser','ztxftapaupes','2026-12-27 12:41:05.737109',NULL,NULL,NULL);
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
	finished_at DATETIME, plain_name VARCHAR DEFAULT '' NOT NULL, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id), 
	CONSTRAINT fk_tournaments_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_tournaments_season_id FOREIGN KEY(season_id) REFERENCES seasons (id)
);
INSERT INTO "tournaments" VALUES('xh36wvcst2r2','6i3kkzbhjdx9',NULL,NULL,'Kış Kupası','{"format": "round_robin", "play": "live", "deals": 3, "raise_after_ruff": true, "move_seconds": 600, "reserve_seconds": 120, "duplicate": false, "ranked_by": "matches", "first_round_at": null, "round_every_minutes": null, "pace": "rounds", "sit_down_seconds": 600, "latecomers": "forfeit", "limit_minutes": null, "capacity": null, "needs_approval": false, "check_in_opens_at": null, "seeding": "entry", "review_pairings": false, "rounds": null, "double": false, "third_place": false, "drawn": "decider", "groups": null, "qualifiers": 2, "win_points": 2, "draw_points": 1, "loss_points": 0, "bye_points": 2, "tiebreaks": [], "disqualified_results": "stand"}','finished','5a7488c9b4ebc6551f4e182eb928bd30',NULL,NULL,NULL,'973qhezwkt46',11,NULL,'2026-12-27 12:40:54.177784','2026-12-27 12:40:59.021146','kis kupasi');
INSERT INTO "tournaments" VALUES('tni22pjuuevs','6i3kkzbhjdx9',NULL,NULL,'Cuma Akşamı','{"format": "double_elimination", "play": "paper", "deals": 3, "raise_after_ruff": true, "move_seconds": 30, "reserve_seconds": 120, "duplicate": false, "ranked_by": "matches", "first_round_at": null, "round_every_minutes": null, "pace": "rounds", "sit_down_seconds": 600, "latecomers": "forfeit", "limit_minutes": null, "capacity": null, "needs_approval": false, "check_in_opens_at": null, "seeding": "entry", "review_pairings": false, "rounds": null, "double": false, "third_place": false, "drawn": "decider", "groups": null, "qualifiers": 2, "win_points": 2, "draw_points": 1, "loss_points": 0, "bye_points": 2, "tiebreaks": [], "disqualified_results": "stand"}','finished','a2842f4fbfae724ea7e3bad81de8ce7c',NULL,NULL,NULL,'fid8wghfsbbj',31,NULL,'2026-12-27 12:40:59.278402','2026-12-27 12:41:00.317174','cuma aksami');
INSERT INTO "tournaments" VALUES('mfh63jzcdd82','6i3kkzbhjdx9','fsvumyb6t4gn',1,'Kış Ligi · 1. küme','{"format": "round_robin", "play": "paper", "deals": 3, "raise_after_ruff": true, "move_seconds": 30, "reserve_seconds": 120, "duplicate": false, "ranked_by": "matches", "first_round_at": "2026-12-26T17:00:00+00:00", "round_every_minutes": 10080, "pace": "free", "sit_down_seconds": 900, "latecomers": "forfeit", "limit_minutes": null, "capacity": null, "needs_approval": false, "check_in_opens_at": null, "seeding": "entry", "review_pairings": false, "rounds": null, "double": false, "third_place": false, "drawn": "decider", "groups": null, "qualifiers": 2, "win_points": 2, "draw_points": 1, "loss_points": 0, "bye_points": 2, "tiebreaks": [], "disqualified_results": "stand"}','running','fdb9d1b7d9a4412b745820cecb1cf2a3',NULL,NULL,NULL,NULL,12,'2027-01-02 17:00:00.000000','2026-12-27 12:41:00.410433',NULL,'kis ligi · 1. kume');
INSERT INTO "tournaments" VALUES('syt3bwubrry7','6i3kkzbhjdx9','fsvumyb6t4gn',2,'Kış Ligi · 2. küme','{"format": "round_robin", "play": "paper", "deals": 3, "raise_after_ruff": true, "move_seconds": 30, "reserve_seconds": 120, "duplicate": false, "ranked_by": "matches", "first_round_at": "2026-12-26T17:00:00+00:00", "round_every_minutes": 10080, "pace": "free", "sit_down_seconds": 900, "latecomers": "forfeit", "limit_minutes": null, "capacity": null, "needs_approval": false, "check_in_opens_at": null, "seeding": "entry", "review_pairings": false, "rounds": null, "double": false, "third_place": false, "drawn": "decider", "groups": null, "qualifiers": 2, "win_points": 2, "draw_points": 1, "loss_points": 0, "bye_points": 2, "tiebreaks": [], "disqualified_results": "stand"}','running','9bc679504d687e21561aa38ba96473c5',NULL,NULL,NULL,NULL,12,'2027-01-02 17:00:00.000000','2026-12-27 12:41:00.410433',NULL,'kis ligi · 2. kume');
INSERT INTO "tournaments" VALUES('8r7qwckpxvtx','6i3kkzbhjdx9',NULL,NULL,'Eşli Düplike','{"format": "round_robin", "play": "live", "deals": 3, "raise_after_ruff": true, "move_seconds": 3600, "reserve_seconds": 120, "duplicate": true, "ranked_by": "matches", "first_round_at": null, "round_every_minutes": null, "pace": "rounds", "sit_down_seconds": 86400, "latecomers": "forfeit", "limit_minutes": null, "capacity": null, "needs_approval": false, "check_in_opens_at": null, "seeding": "entry", "review_pairings": false, "rounds": null, "double": false, "third_place": false, "drawn": "decider", "groups": null, "qualifiers": 2, "win_points": 2, "draw_points": 1, "loss_points": 0, "bye_points": 2, "tiebreaks": [], "disqualified_results": "stand"}','running','07939c74f8f88a954240c8e60cf264aa',NULL,NULL,NULL,NULL,18,NULL,'2026-12-27 12:41:00.984741',NULL,'esli duplike');
INSERT INTO "tournaments" VALUES('yvxmt4nfsa2d','6i3kkzbhjdx9',NULL,NULL,'Kış Kupası','{"format": "round_robin", "play": "live", "deals": 3, "raise_after_ruff": true, "move_seconds": 3600, "reserve_seconds": 120, "duplicate": false, "ranked_by": "matches", "first_round_at": null, "round_every_minutes": null, "pace": "rounds", "sit_down_seconds": 86400, "latecomers": "forfeit", "limit_minutes": null, "capacity": null, "needs_approval": false, "check_in_opens_at": null, "seeding": "entry", "review_pairings": false, "rounds": null, "double": false, "third_place": false, "drawn": "decider", "groups": null, "qualifiers": 2, "win_points": 2, "draw_points": 1, "loss_points": 0, "bye_points": 2, "tiebreaks": [], "disqualified_results": "stand"}','running','3efe284fb19280b3c4bc108566f5e4d7',NULL,NULL,NULL,NULL,8,NULL,'2026-12-27 12:41:02.920306',NULL,'kis kupasi');
INSERT INTO "tournaments" VALUES('ciuijitjz7s6','6i3kkzbhjdx9',NULL,NULL,'Kış Kupası','{"format": "round_robin", "play": "live", "deals": 3, "raise_after_ruff": true, "move_seconds": 3600, "reserve_seconds": 120, "duplicate": false, "ranked_by": "matches", "first_round_at": null, "round_every_minutes": null, "pace": "rounds", "sit_down_seconds": 86400, "latecomers": "forfeit", "limit_minutes": null, "capacity": null, "needs_approval": false, "check_in_opens_at": null, "seeding": "entry", "review_pairings": false, "rounds": null, "double": false, "third_place": false, "drawn": "decider", "groups": null, "qualifiers": 2, "win_points": 2, "draw_points": 1, "loss_points": 0, "bye_points": 2, "tiebreaks": [], "disqualified_results": "stand"}','running','9b875c0719985a2182e740f50701c5a9',NULL,NULL,NULL,NULL,8,NULL,'2026-12-27 12:41:03.247867',NULL,'kis kupasi');
INSERT INTO "tournaments" VALUES('dafbk6qdzqks','6i3kkzbhjdx9',NULL,NULL,'Kış Kupası','{"format": "round_robin", "play": "live", "deals": 3, "raise_after_ruff": true, "move_seconds": 3600, "reserve_seconds": 120, "duplicate": false, "ranked_by": "matches", "first_round_at": null, "round_every_minutes": null, "pace": "rounds", "sit_down_seconds": 86400, "latecomers": "forfeit", "limit_minutes": null, "capacity": null, "needs_approval": false, "check_in_opens_at": null, "seeding": "entry", "review_pairings": false, "rounds": null, "double": false, "third_place": false, "drawn": "decider", "groups": null, "qualifiers": 2, "win_points": 2, "draw_points": 1, "loss_points": 0, "bye_points": 2, "tiebreaks": [], "disqualified_results": "stand"}','running','7565da8110adcd51935d24a93d4cf383',NULL,NULL,NULL,NULL,9,NULL,'2026-12-27 12:41:04.262340',NULL,'kis kupasi');
INSERT INTO "tournaments" VALUES('xjrryqw4f6zk','6i3kkzbhjdx9',NULL,NULL,'Kış Kupası','{"format": "round_robin", "play": "live", "deals": 3, "raise_after_ruff": true, "move_seconds": 3600, "reserve_seconds": 120, "duplicate": false, "ranked_by": "matches", "first_round_at": null, "round_every_minutes": null, "pace": "rounds", "sit_down_seconds": 86400, "latecomers": "forfeit", "limit_minutes": null, "capacity": null, "needs_approval": false, "check_in_opens_at": null, "seeding": "entry", "review_pairings": false, "rounds": null, "double": false, "third_place": false, "drawn": "decider", "groups": null, "qualifiers": 2, "win_points": 2, "draw_points": 1, "loss_points": 0, "bye_points": 2, "tiebreaks": [], "disqualified_results": "stand"}','running','79c52570bcd4b88e6c19176d71d59114',NULL,'2026-12-27 12:41:05.519264',NULL,NULL,9,NULL,'2026-12-27 12:41:05.184499',NULL,'kis kupasi');
CREATE TABLE week_totals (
	week VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	cekirdek INTEGER NOT NULL, 
	elo_gained DOUBLE NOT NULL, 
	matches INTEGER NOT NULL, 
	CONSTRAINT pk_week_totals PRIMARY KEY (week, person_id), 
	CONSTRAINT fk_week_totals_person_id FOREIGN KEY(person_id) REFERENCES people (id)
);
INSERT INTO "week_totals" VALUES('2026-W52','4jjwybwv4u96',9,20.0,1);
INSERT INTO "week_totals" VALUES('2026-W52','cuhnsyn4pzeq',9,20.0,1);
INSERT INTO "week_totals" VALUES('2026-W52','hq7zb8u2kvkc',3,-20.0,1);
INSERT INTO "week_totals" VALUES('2026-W52','yidxjh5tn6ve',3,-20.0,1);
INSERT INTO "week_totals" VALUES('2026-W52','fx4efx4nknyz',0,20.0,1);
INSERT INTO "week_totals" VALUES('2026-W52','gr9jzsgpy4e8',0,20.0,1);
INSERT INTO "week_totals" VALUES('2026-W52','tuhksrpii32z',0,-20.0,1);
INSERT INTO "week_totals" VALUES('2026-W52','ycqs975rjamq',0,-20.0,1);
INSERT INTO "week_totals" VALUES('2026-W52','jb4htih9n8we',0,-20.0,1);
INSERT INTO "week_totals" VALUES('2026-W52','kf9vi49ikjmz',0,20.0,1);
INSERT INTO "week_totals" VALUES('2026-W52','m549pp6ibmgj',0,20.0,1);
INSERT INTO "week_totals" VALUES('2026-W52','n96nn5rf6xyy',0,-20.0,1);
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
CREATE INDEX ix_presences_place ON presences (place);
CREATE INDEX ix_presences_process ON presences (process);
CREATE INDEX ix_tallied_matches_deals ON tallied_matches (deals);
CREATE INDEX ix_analyses_progress ON analyses (progress);
CREATE INDEX ix_week_totals_week_cekirdek_elo_gained ON week_totals (week, cekirdek, elo_gained);
CREATE INDEX ix_people_plain_name_id ON people (plain_name, id);
CREATE INDEX ix_clubs_plain_name_id ON clubs (plain_name, id);
CREATE INDEX ix_tournaments_plain_name_id ON tournaments (plain_name, id);
CREATE INDEX ix_seasons_plain_name_id ON seasons (plain_name, id);
COMMIT;
