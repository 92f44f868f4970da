<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>spring-tests</artifactId>
  <version>1.0.0</version>
  <packaging>pom</packaging>

  <modules>
    <module>../../examples</module>
    <module>echo</module>
  </modules>

  <profiles>
    <profile>
      <id>jackson2</id>
      <activation>
        <file>
          <!-- Written by on-jackson2.ts. -->
          <exists>target/echo-jackson2/pom.xml</exists>
        </file>
      </activation>
      <modules>
        <module>target/echo-jackson2</module>
      </modules>
    </profile>
  </profiles>
</project>
