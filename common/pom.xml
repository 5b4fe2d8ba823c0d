<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>compare</groupId>
    <artifactId>compare-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>compare-common</artifactId>

</project>
