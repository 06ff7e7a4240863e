-- Earlier versions trusted the machine's clock, and a fast one left times that are still to come.
-- Only Discord can say which those are, so this row asks the bot to finish the job.
-- `contests.superseded` is no longer used. It stays, as SQLite before 3.35 cannot drop a column.
CREATE TABLE clock_check_owed (
    id INTEGER PRIMARY KEY CHECK (id = 1)
);
INSERT INTO clock_check_owed (id) SELECT 1 FROM servers LIMIT 1;

-- A fit now leaves out what is dated ahead.
UPDATE ladders SET revision = revision + 1;
