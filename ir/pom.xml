<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>assay</groupId>
    <artifactId>assay</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>ir</artifactId>
  <description>LLVM IR as data: parse, print, edit, analyse</description>
</project>
