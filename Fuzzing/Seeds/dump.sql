/*!40101 SET NAMES utf8mb4 */;
DROP TABLE IF EXISTS `dept`;
CREATE TABLE `dept` (`id` int AUTO_INCREMENT, pid int DEFAULT 0 REFERENCES dept, mc text COMMENT '名称', KEY k (pid)) COMMENT='部门';
CREATE SEQUENCE numbers START WITH 10 INCREMENT BY 5;
CREATE TABLE [dbo].[staff] (id int IDENTITY(1,1), name text, dept_id int, boss int, hired date)
GO
ALTER TABLE staff ADD CONSTRAINT c FOREIGN KEY (boss) REFERENCES staff (id), ADD title text AFTER name;
COMMENT ON COLUMN staff.boss IS 'Manager';
INSERT INTO dept (mc) VALUES ('Kiln'), (N'R\'n\'D');
SET @sales = LAST_INSERT_ID();
INSERT ALL INTO staff VALUES (numbers.NEXTVAL, 'Ana ' || UNISTR('L\00ED'), DEFAULT, @sales, NULL, TO_DATE('1-2-03', 'DD-MM-RR')) SELECT * FROM dual;
INSERT INTO staff (name, dept_id) SELECT CAST("Bo Ek" AS text), (SELECT id FROM dept WHERE mc = 'Kiln') UNION SELECT $$Cy$$::text, 1;
DELIMITER //
CREATE TRIGGER t BEFORE INSERT ON staff FOR EACH ROW BEGIN IF 1 THEN DELETE FROM dept; END IF; END//
DELIMITER ;
COPY public.staff (id, name, boss) FROM stdin;
7	Di\tWu	\N
\.
UPDATE staff SET boss = 10 WHERE id IN (7, 11) AND boss IS NULL;
DELETE FROM staff WHERE name = 'Cy';
MERGE INTO staff USING dept ON 1 WHEN MATCHED THEN UPDATE SET id = 1;
