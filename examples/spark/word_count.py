"""Occurrences per word: word_count.py INPUT OUTPUT."""
import re
import sys
from operator import add

from pyspark import SparkContext

with SparkContext(appName="word_count") as spark:
    (spark.textFile(sys.argv[1])
        .flatMap(lambda line: re.findall(r"\S+", line, re.ASCII))
        .map(lambda word: (word, 1))
        .reduceByKey(add)
        .map(lambda pair: f"{pair[0]}\t{pair[1]}")
        .saveAsTextFile(sys.argv[2]))
