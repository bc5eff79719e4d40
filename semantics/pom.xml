<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>assay</groupId>
    <artifactId>assay</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>semantics</artifactId>
  <description>What programs mean, and whether one refines another</description>

  <dependencies>
    <dependency>
      <groupId>assay</groupId>
      <artifactId>ir</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.sosy-lab</groupId>
      <artifactId>java-smt</artifactId>
      <version>5.0.1</version>
      <exclusions>
        <exclusion>
          <groupId>io.github.uuverifiers</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.scala-lang</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>de.uni-freiburg.informatik.ultimate</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>tools.aqua</groupId>
      <artifactId>z3-turnkey</artifactId>
      <version>4.14.1</version>
      <!-- Its loader unpacks 34 MB at every start. This module has a class of the same name that does it once. -->
      <exclusions>
        <exclusion>
          <groupId>tools.aqua</groupId>
          <artifactId>turnkey-support</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
