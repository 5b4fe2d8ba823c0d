<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>compare</groupId>
    <artifactId>compare-parent</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>compare-common</artifactId>

  <dependencies>
    <!-- For the file system and the writer of results that both engines use. Each brings its own Hadoop and Parquet. -->
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client-api</artifactId>
      <version>${hadoop.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.parquet</groupId>
      <artifactId>parquet-hadoop</artifactId>
      <version>${parquet.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
