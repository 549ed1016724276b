<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>aiprof</groupId>
    <artifactId>aiprof-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>aiprof-validators</artifactId>
  <description>The rules, and the findings and fixes that they give.</description>

  <properties>
    <mutation.skip>false</mutation.skip>
    <mutation.classes>aiprof.validators.*</mutation.classes>
    <mutation.tests>aiprof.validators.*</mutation.tests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>aiprof</groupId>
      <artifactId>aiprof-model</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tomlj</groupId>
      <artifactId>tomlj</artifactId>
      <version>2.2.0</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>aiprof</groupId>
      <artifactId>aiprof-model</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>
</project>
