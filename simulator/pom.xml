<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>aiprof</groupId>
    <artifactId>aiprof-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>aiprof-simulator</artifactId>
  <description>Frame-by-frame fights, and their statistics.</description>

  <properties>
    <mutation.skip>false</mutation.skip>
    <mutation.classes>*.study.balance.*,*.FighterEquivalence,*.ExpectationGate,*.Ballistics,*.TargetPredictor,*.AimToleranceCheck,*.ShotGroupError,*.FiringSpreadTracker,*.VisionField,*.AttackWeigher,*.TechniqueHistory,*.MirroredPairSample,*.EloRatings</mutation.classes>
    <mutation.tests>*.study.balance.*,*.ExpectationGateTest,*.aim.*,*.stats.*,*.FiringSpreadTrackerTest,*.VisionFieldTest,*.WeightVectorsTest</mutation.tests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>aiprof</groupId>
      <artifactId>aiprof-model</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-rng-simple</artifactId>
      <version>1.6</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-distribution</artifactId>
      <version>1.1</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <version>3.6.1</version>
    </dependency>
    <dependency>
      <groupId>org.hdrhistogram</groupId>
      <artifactId>HdrHistogram</artifactId>
      <version>2.2.2</version>
    </dependency>
    <dependency>
      <groupId>aiprof</groupId>
      <artifactId>aiprof-model</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>
</project>
