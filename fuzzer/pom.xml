<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>assay</groupId>
    <artifactId>assay</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>fuzzer</artifactId>
  <description>Generators, oracles and the campaign that joins them</description>

  <dependencies>
    <dependency>
      <groupId>assay</groupId>
      <artifactId>ir</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>assay</groupId>
      <artifactId>semantics</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>assay</groupId>
      <artifactId>optimizer</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>assay</groupId>
      <artifactId>reducer</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>assay</groupId>
      <artifactId>corpus</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>assay</groupId>
      <artifactId>optimizer</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
