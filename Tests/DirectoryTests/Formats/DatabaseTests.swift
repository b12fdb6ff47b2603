import Testing

@testable import Directory

/// Finding the directory among a database's tables.
@Suite struct DatabaseTests {
  private static let directory = """
    CREATE TABLE app_dept (dept_id int, parent_id int, dept_name text);
    INSERT INTO app_dept VALUES (1,0,'Kiln Works'),(2,1,'Sales');
    CREATE TABLE app_user (user_id int, dept_id int, real_name text, password text);
    INSERT INTO app_user VALUES (1,2,'Ana Li','x'),(2,1,'Bo Ek','y');

    """
  private static let tree = ["Kiln Works", "Kiln Works > Sales", "Kiln Works > Sales > Ana Li", "Kiln Works > Bo Ek"]

  @Test(arguments: [
    "INSERT INTO app_menu (id, parent_id, name) VALUES (1,0,'System Management'),(2,1,'User Management'),(3,1,'Data Center');",
    "INSERT INTO app_task_user (id, user_id, task_id) VALUES (1,1,4),(2,1,5),(3,2,4);",
    "CREATE TABLE department (id int, name text);\nINSERT INTO department VALUES (1,'Legal'),(2,'Finance');\n"
      + "ALTER TABLE app_user ADD FOREIGN KEY (dept_id) REFERENCES app_dept (dept_id);",
    "INSERT INTO app_badge (id, kind, shelf) VALUES (1,1,2),(2,1,1);",
    "INSERT INTO album (id, title, artist) VALUES (1,'Blue Train','x'),(2,'Kind of Blue','y'),(3,'Time Out','z');",
  ])
  func otherTablesAddNothingAndOnlyANamesakeIsMentioned(other: String) throws {
    let company = try read(Self.directory + other)
    #expect(try company.paths() == Self.tree)
    #expect(company.faults == (other.contains("department") ? ["6: unused-data"] : []))
  }

  @Test func aSecondTableOfPeopleIsKept() throws {
    let more = "INSERT INTO contractors (user_id, dept_id, real_name, password) VALUES (3,1,'Cy Oz','z');"
    #expect(try read(Self.directory + more).people.count == 3)
  }

  @Test func anApplicationsSecretsAreDropped() throws {
    let company = try read(
      "INSERT INTO users (name, encrypted_password, x, must_reset_password) VALUES ('Ana Li','abcdefgh','$2y$10$abc','no');"
    )
    #expect(try company.text(.csv, fields: "all").contains("abc") == false)
    #expect(company.people.first?[field: "must_reset_password"] == "no")
  }

  @Test func aForeignKeySaysWhichTableHoldsTheDepartments() throws {
    let company = try read(
      """
      CREATE TABLE boxes (id int, title text);
      CREATE TABLE shelves (id int, title text);
      CREATE TABLE employees (id int, name text, department int REFERENCES shelves (id));
      INSERT INTO boxes VALUES (1,'Sales'),(2,'Finance');
      INSERT INTO shelves VALUES (1,'Oven'),(2,'Glaze');
      INSERT INTO employees VALUES (1,'Ana Li',1),(2,'Bo Ek',2);
      """)
    #expect(try company.paths() == ["Oven", "Oven > Ana Li", "Glaze", "Glaze > Bo Ek"])
  }

  @Test func commentsSayWhatColumnsHold() throws {
    let company = try read(
      """
      CREATE TABLE t1 (bh int COMMENT '工号', xm text COMMENT '姓名', sj int);
      COMMENT ON COLUMN t1.sj IS 'Line manager';
      INSERT INTO t1 VALUES (1,'Oak',NULL),(2,'Elm',1);
      """)
    #expect(try company.text(.csv, fields: "id,name,manager") == "id,name,manager\n1,Oak,\n2,Elm,Oak\n")
    #expect(company.faults == [])
  }

  @Test func aSeedScriptIsNumberedAndReachesDepartmentsThroughJobs() throws {
    let company = try read(
      """
      INSERT INTO department (name) VALUES ("Sales"), ("Legal");
      INSERT INTO role (title, salary, department_id) VALUES ("Lawyer", 9, 2), ("Sales Lead", 8, 1);
      INSERT INTO employee (first_name, last_name, role_id, manager_id) VALUES ("Ana", "Li", 2, NULL), ("Bo", "Ek", 1, 1);
      """)
    #expect(
      try company.paths(Selection(hierarchy: .department)) == ["Sales", "Sales > Ana Li", "Legal", "Legal > Bo Ek"])
    #expect(try company.paths(Selection(hierarchy: .manager)) == ["Ana Li", "Ana Li > Bo Ek"])
  }

  @Test func aDeletedOrStoppedAccountIsNotCounted() throws {
    let company = try read(
      """
      INSERT INTO sys_dept (dept_id, ancestors, dept_name) VALUES (1,'0','Sales');
      INSERT INTO sys_user (user_id, dept_id, nick_name, phonenumber, status, del_flag) VALUES
        (1,1,'Ana Li','','0','0'), (2,1,'Bo Ek','','0','2'), (3,1,'Cy Oz','','1','0');
      """)
    #expect(company.basis.employedCount == 1)
  }

  @Test func aSQLiteDatabaseGivesItsTablesAndKeys() throws {
    let company = try read(bytes: fuzzingSeed("staff.db"))
    #expect(try company.paths() == ["Oven", "Oven > Zoë Li", "Oven > Bo Ek"])
    #expect(company.people.map(\.location.description) == ["a[staff list]:1", "a[staff list]:2"])
  }

  @Test func aSQLiteDatabaseThatIsCutOffIsRefused() throws {
    #expect(try failure { try read(bytes: fuzzingSeed("staff.db").dropLast(600)) }.code == .malformed)
  }
}
