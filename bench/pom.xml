<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>assay</groupId>
    <artifactId>assay</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>bench</artifactId>
  <description>Measurements; not shipped</description>

  <dependencies>
    <dependency>
      <groupId>assay</groupId>
      <artifactId>cli</artifactId>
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
