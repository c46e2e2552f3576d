-- A SQLite database of schema 0001, which every later release must open. The tokens are 32 of the
-- letter a, b or c. Ada has finished, the second player too, and the third has one attempt
-- running and one spent.
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO alembic_version VALUES ('0001');
CREATE TABLE players (
	id INTEGER NOT NULL,
	token_hash VARCHAR(64) NOT NULL,
	name TEXT,
	PRIMARY KEY (id),
	UNIQUE (token_hash)
);
INSERT INTO players VALUES (1, '3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547', 'Ada');
INSERT INTO players VALUES (2, 'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83', NULL);
INSERT INTO players VALUES (3, 'cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c', '区切り');
CREATE TABLE attempts (
	player INTEGER NOT NULL,
	chart VARCHAR(64) NOT NULL,
	started_ms BIGINT,
	time_ms BIGINT,
	PRIMARY KEY (player, chart),
	FOREIGN KEY(player) REFERENCES players (id)
);
CREATE INDEX attempts_by_time ON attempts (chart, time_ms, started_ms);
INSERT INTO attempts VALUES (1, 'sashigane-001', 1894000000000, 12345);
INSERT INTO attempts VALUES (1, 'santoitchi-001', 1894000100000, 61002);
INSERT INTO attempts VALUES (2, 'sashigane-001', 1894000200000, 23456);
INSERT INTO attempts VALUES (3, 'sashigane-001', 1894017570000, NULL);
INSERT INTO attempts VALUES (3, 'santoitchi-001', NULL, NULL);
CREATE TABLE daily_charts (
	id VARCHAR(64) NOT NULL,
	code TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO daily_charts VALUES ('sashigane-2030-01-06', '1-sashigane-5x4-6iRbDc4b-eyJsZXZlbCI6ImVhc3kifQz');
CREATE TABLE constants (
	name VARCHAR(64) NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (name)
);
INSERT INTO constants VALUES ('daily_secret', '0000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO constants VALUES ('daily_first_day', '2029-12-01');
