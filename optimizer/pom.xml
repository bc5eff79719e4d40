<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>assay</groupId>
    <artifactId>assay</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>optimizer</artifactId>
  <description>Drives the real opt and llc</description>

  <dependencies>
    <dependency>
      <groupId>assay</groupId>
      <artifactId>ir</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <!-- Other modules' tests use Installed and StandIn. -->
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <skip>false</skip>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>bundled-llvm</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.bytedeco</groupId>
                  <artifactId>llvm</artifactId>
                  <version>${llvm.version}</version>
                  <classifier>${llvm.platform}</classifier>
                  <destFileName>llvm.jar</destFileName>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.directory}/bundled</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
