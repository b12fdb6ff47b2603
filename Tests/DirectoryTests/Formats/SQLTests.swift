import Testing

@testable import Directory

@Suite struct SQLTests {
  private static let staff = "CREATE TABLE staff (id int, name text, manager_id int);\n"
  private static let three = staff + "INSERT INTO staff VALUES (1,'Ana Li',NULL),(2,'Bo Ek',1),(3,'Cy Oz',1);\n"

  @Test(arguments: [
    ("'O''Li'", "O'Li"), (#"'O\'Li'"#, "O'Li"), (#"'D:\'"#, #"D:\"#), (#"'a\nb'"#, #"a\nb"#), (#"E'a\nb'"#, "a\nb"),
    ("N'Zoë'", "Zoë"), ("\"Ana\"", "Ana"), ("$x$it's; (so)$x$", "it's; (so)"), ("'a -- b /* c'", "a -- b /* c"),
    ("-1.5", "-1.5"), ("NULL", ""), ("TRUE", "true"), ("b'1'", "1"), ("0x00", "0"), ("'\u{1}'", "1"),
    ("'Ana' || ' ' || chr(76) || 'i'", "Ana Li"),
    ("DATE '2015-03-14'", "2015-03-14"), ("'2015-03-14'::timestamp(3) with time zone", "2015-03-14"),
    ("CAST(N'2015-03-14' AS Date)", "2015-03-14"), ("CONVERT(date, '2015-03-14', 23)", "2015-03-14"),
    ("CAST(1.50 AS Decimal(9, 2))", "1.50"), ("TO_DATE('01-05-1982', 'DD-MM-YYYY')", "1982-05-01"),
    ("to_date('1/5/82', 'MM/DD/RR')", "1982-01-05"), ("STR_TO_DATE('3.2.2020', '%d.%m.%Y')", "2020-02-03"),
    ("TO_DATE('17-JUN-03', 'DD-MON-RR')", "17-JUN-03"), (#"UNISTR('Zo\00EB')"#, "Zoë"), ("now()", ""),
    (#"replace('a\nb','\n',char(10))"#, "a\nb"),
  ])
  func aValueIsWhatTheDatabaseWouldStore(written: String, value: String) throws {
    let source = try SourceTables("INSERT INTO t VALUES (\(written), 'end');")
    #expect(source.rows() == [value + "|end"])
    #expect(source.tables[0].declaration?.caveats == [])
  }

  @Test(arguments: [
    "/*!40101 SET NAMES utf8 */;", "CREATE TABLE `a` (b int);", "CREATE TABLE a (b int) ENGINE=InnoDB;",
  ])
  func aBackslashEscapesInMySQL(sign: String) throws {
    #expect(
      try SourceTables(sign + "\n" + #"INSERT INTO t VALUES ('f(\'x\')\\', 'a\tb');"#).rows() == ["f('x')\\|a\tb"])
  }

  @Test(arguments: [
    "INSERT INTO staff VALUES (1,'Ana Li',NULL),(2,'Bo Ek',1),;",
    "INSERT [dbo].[Staff] ([Name], [ID]) VALUES (N'Ana Li', 1)\nINSERT staff VALUES (2, 'Bo Ek', 1)\nGO\n",
    "COPY public.staff (id, name, manager_id) FROM stdin;\r\n1\tAna Li\t\\N\r\n2\tBo Ek\t1\r\n\\.\r\n",
    "INSERT ALL INTO staff VALUES (1,'Ana Li',NULL) INTO staff VALUES (2,'Bo Ek',1) SELECT * FROM dual;",
    "INSERT INTO staff SELECT 1, 'Ana Li', NULL UNION ALL SELECT 2, 'Bo Ek', 1 FROM dual;",
    "REM Ana's row\nBEGIN\nINSERT INTO staff VALUES (1,'Ana Li',NULL);\nINSERT INTO staff VALUES (2,'Bo Ek',1);\nEND;\n/",
    "INSERT IGNORE INTO staff VALUES (1,'Ana Li',NULL) ON DUPLICATE KEY\nUPDATE id=1;\nREPLACE staff VALUE (2,'Bo Ek',1)",
    "IF NOT EXISTS (SELECT 1 FROM staff) INSERT INTO staff VALUES (1,'Ana Li',NULL), (2,'Bo Ek',1)",
    "INSERT INTO staff VALUES (1,'Ana Li',NULL);\nSET @a = 1;\nINSERT INTO staff VALUES (2,'Bo Ek',@a);",
    "INSERT INTO staff VALUES (1,'Ana Li',NULL);\nINSERT INTO staff VALUES (2,'Bo Ek',(SELECT id FROM staff WHERE name='Ana Li'));",
    "INSERT INTO staff (id, name) VALUES (1,'Ana Li'),(2,'Bo Ek');\nUPDATE staff\nSET manager_id = 1\nWHERE id IN (2, 9);",
    "INSERT INTO staff OVERRIDING SYSTEM VALUE VALUES (1,'Ana Li',NULL);\nINSERT INTO staff OVERRIDING SYSTEM VALUE VALUES (2,'Bo Ek',1);",
    "INSERT INTO staff VALUES (1,'Ana Li',NULL);\nUSE uk;\nDROP TABLE IF EXISTS staff;\n" + staff
      + "INSERT INTO staff VALUES (2,'Bo Ek',1);",
    "CREATE TABLE employees (note text) INHERITS (public.staff);\nINSERT INTO employees VALUES (1,'Ana Li',NULL,'a'),(2,'Bo Ek',1,'b');",
    "INSERT INTO staff VALUES (7,'Old Row',NULL);\nDROP TABLE staff;\n" + staff
      + "INSERT INTO staff VALUES (1,'Ana Li',NULL),(2,'Bo Ek',1);",
    "ALTER TABLE staff ADD COLUMN note text AFTER id;\nINSERT INTO staff VALUES (1,'a','Ana Li',NULL),(2,'b','Bo Ek',1);",
  ])
  func everyWayOfGivingRowsGivesOneTree(rows: String) throws {
    let company = try read(Self.staff + rows)
    #expect(try company.paths() == ["Ana Li", "Ana Li > Bo Ek"])
    #expect(company.faults == [])
  }

  @Test(arguments: [
    "CREATE FUNCTION f() RETURNS trigger AS $$ BEGIN INSERT INTO staff VALUES (9,'No Body',1); END; $$ LANGUAGE plpgsql;",
    "DELIMITER $$\nCREATE PROCEDURE p() BEGIN\nDELETE FROM staff;\nINSERT INTO staff VALUES (9,'No Body',1);\nEND$$\nDELIMITER ;",
    "CREATE TRIGGER t AFTER\nINSERT ON staff BEGIN\nSELECT CASE WHEN 1 THEN 2 END;\nDELETE FROM staff;\nEND;",
    "CREATE PROC p AS\nIF 1 = 1 BEGIN PRINT 1 END\nDELETE FROM staff\nGO",
    "CREATE OR REPLACE PROCEDURE p IS\nn NUMBER;\nBEGIN\nIF n > 1 THEN NULL; END IF;\nDELETE FROM staff;\nEND p;\n/",
    "GO\nALTER PROCEDURE p AS BEGIN\nPRINT 1\nEND\nINSERT INTO staff VALUES (9,'No Body',1)\nGO",
    "GRANT INSERT,UPDATE ON TABLE staff TO clerk;", "GRANT SELECT,\nINSERT,\nDELETE ON staff TO clerk;",
  ])
  func whatARoutineWouldDoIsNotDone(routine: String) throws {
    let company = try read(Self.three + routine + "\nINSERT INTO staff VALUES (4,'Di Wu',1);")
    #expect(company.people.map(\.name) == ["Ana Li", "Bo Ek", "Cy Oz", "Di Wu"])
    #expect(company.faults == [])
  }

  @Test(arguments: [
    "DELETE FROM staff WHERE length(name) < 6;", "DELETE FROM staff WHERE id = 2 OR id = 3;",
    "UPDATE staff SET manager_id = manager_id + 1;", "UPDATE staff SET name = 'x' WHERE id > 1;",
    "INSERT INTO staff SELECT * FROM others;", "MERGE INTO staff USING others ON 1 = 1;", "DROP TABLE staff;",
    "LOAD DATA INFILE 'more.csv' INTO TABLE staff;", "COPY staff FROM 'more.csv';", "ROLLBACK;",
    "DELETE s FROM staff s;", "TRUNCATE staff;", "UPDATE s SET s.name = 'x' FROM staff s;", "\\i more.sql",
    "EXEC dbo.Hire 4",
    "IF 1 = 2 UPDATE staff SET name = 'x'", "WITH a AS (SELECT 1) DELETE FROM staff;",
    "UPDATE staff SET left_on = now() WHERE id = 2;",
    "INSERT INTO staff SELECT 4, 'No Body', 1 WHERE NOT EXISTS (SELECT 1 FROM staff);",
    "DO $$ BEGIN DELETE FROM staff; END $$;", "ALTER TABLE staff RENAME COLUMN name TO surname;",
  ])
  func aChangeThatIsNotCarriedOutIsNamed(statement: String) throws {
    let company = try read(Self.three + statement)
    #expect(company.people.map(\.name) == ["Ana Li", "Bo Ek", "Cy Oz"])
    #expect(company.faults == ["3: skipped-statement"])
  }

  @Test func aValueThatIsNotWorkedOutIsNamed() throws {
    #expect(try read(Self.three + "INSERT INTO staff VALUES (2 * 2, 'Di Wu', 1);").faults == ["3: skipped-statement"])
  }

  @Test func aRowThatWouldReplaceAnotherIsNamed() throws {
    #expect(try read(Self.three + "REPLACE INTO staff VALUES (3,'Cy Oz',2);").faults.contains("3: skipped-statement"))
  }

  @Test func theLastIDIsThatOfAnEarlierStatement() throws {
    let company = try read(
      """
      CREATE TABLE staff (id int AUTO_INCREMENT, name text, manager_id int);
      INSERT INTO staff (name) VALUES ('Ana Li');
      INSERT INTO staff (name, manager_id) VALUES ('Bo Ek', LAST_INSERT_ID()), ('Cy Oz', LAST_INSERT_ID());
      """)
    #expect(try company.paths() == ["Ana Li", "Ana Li > Bo Ek", "Ana Li > Cy Oz"])
  }

  @Test func theBytesOfAPhotoLeaveTheNamesAlone() throws {
    let rows = Array("/*!40101 SET NAMES utf8mb4 */;\nINSERT INTO staff (name, photo) VALUES ('Zoë Li','".utf8)
    #expect(try read(bytes: rows + [0xFF, 0xD8, 0xFF, 0xE0, 0x10, 0x81] + "');".utf8).people.map(\.name) == ["Zoë Li"])
  }

  @Test func nobodyHearsOfChangesToOtherTables() throws {
    #expect(try read(Self.three + "INSERT INTO log VALUES (1, 2 * 2);\nUPDATE log SET n = n + 1;").faults == [])
  }

  @Test(arguments: [
    ("(1,'Ana Li',NULL),\n(2,'Bo", "never closed"), ("(1,'Ana Li',NULL),\n(2,'Bo Ek'", "cut off"),
    ("(1,'Ana Li',NULL),\n", "cut off"), ("(1,'Ana Li',NULL),\n(2,'Bo Ek');", "2 values for 3 columns"),
    ("(1,'Ana Li',NULL)\n(2,'Bo Ek',1);", "comma is missing"),
    ("(1,'Ana Li',NULL);\n(2,'Bo Ek',1);", "outside any INSERT"),
    ("(1,'Ana Li',NULL),\n(2,'Bo O'Ek',1),(3,'Cy O'Oz',1);", "missing"),
  ])
  func aBrokenDumpIsRefusedWithItsLine(rows: String, cause: String) throws {
    let error = try failure { try read(Self.staff + "INSERT INTO staff VALUES " + rows) }
    #expect(error.line == 3)
    #expect(error.cause.contains(cause))
  }

  @Test func aCopyWithNoEndIsCutOff() throws {
    #expect(try failure { try read(Self.staff + "COPY staff FROM stdin;\n1\tAna Li\t\\N\n") }.cause.contains("cut off"))
  }

  @Test(arguments: ["-- MySQL dump 10.13  Distrib 8.0.36", "--\n-- PostgreSQL database dump\n--"])
  func aDumpThatLacksItsLastLineMayBePartial(opening: String) throws {
    #expect(try read(opening + "\n" + Self.three).problems().map(\.code) == [.partialExport])
    #expect(
      try read(opening + "\n" + Self.three + "-- Dump completed\n-- PostgreSQL database dump complete").faults == [])
  }

  @Test(arguments: [
    ("id int AUTO_INCREMENT", "", "1 2"), ("id int AUTO_INCREMENT", " AUTO_INCREMENT=100", "100 101"),
    ("id serial", "", "1 2"), ("id INTEGER PRIMARY KEY", "", "1 2"), ("id int IDENTITY(10,5)", "", "10 15"),
    ("id int GENERATED ALWAYS AS IDENTITY (START WITH 7)", "", "7 8"), ("id int DEFAULT ((4))", "", "4 4"),
  ])
  func aRowGetsWhatItLeavesToItsTable(column: String, options: String, ids: String) throws {
    let source = try SourceTables(
      "CREATE TABLE t (\(column), n text)\(options);\nINSERT INTO t (n) VALUES ('a'), ('b');")
    #expect(source.rows().map { $0.dropLast(2) }.joined(separator: " ") == ids)
  }

  @Test func eachRecordHasTheLineOfItsRow() throws {
    let company = try read(
      Self.staff + "INSERT INTO staff VALUES\n(1,'Ana\nLi',NULL), -- the top\n/*\n*/(2,'Bo Ek',1);")
    #expect(company.people.map(\.location.description) == ["a:3", "a:6"])
  }

  @Test func aSchemaAloneHasNoRows() throws {
    #expect(try failure { try read(Self.staff) }.cause.contains("no rows"))
  }

  @Test(arguments: 0..<20)
  func randomTextComesBackFromEveryDialect(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let pieces = ["'", "\"", "\\", ";", ",", "(", ")", "--", "/*", "$$", "\n", "\t", "é", "NULL", "`", "[", "#", " "]
    let texts = (0..<30).map { _ in "<" + (0..<random.number(below: 6)).map { _ in random.pick(pieces) }.joined() + ">"
    }
    let escaped = texts.map {
      $0.replacing("\\", with: "\\\\").replacing("\n", with: "\\n").replacing("\t", with: "\\t")
    }
    let dumps = [
      texts.map { "INSERT INTO t VALUES ('\($0.replacing("'", with: "''"))');\n" }.joined(),
      "INSERT INTO `t` VALUES " + escaped.map { "('\($0.replacing("'", with: "\\'"))')" }.joined(separator: ",") + ";",
      "COPY t (a) FROM stdin;\n" + escaped.map { $0 + "\n" }.joined() + "\\.\n",
    ]
    for dump in dumps { #expect(try SourceTables(dump).rows() == texts) }
  }
}
