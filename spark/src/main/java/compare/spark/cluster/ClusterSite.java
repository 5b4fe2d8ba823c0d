package compare.spark.cluster;

import compare.common.cluster.Placement;
import compare.spark.session.LocalSettings;
import compare.spark.session.Site;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkConf;

/** YARN or a standalone master, with the driver on this machine. It also runs inside users' own Sparks. */
public record ClusterSite(Placement placement) implements Site {
    private static final String ARCHIVE = "spark.yarn.archive";
    private static final String TAGS = "spark.yarn.tags";

    @Override
    public Map<String, String> settings() {
        Map<String, String> settings = LocalSettings.anywhere();
        settings.put("spark.sql.warehouse.dir", placement.folder() + "/warehouse");
        return settings;
    }

    @Override
    public String master(String asked) {
        return placement.master();
    }

    @Override
    public List<String> jars() {
        return Placement.jars("compare-(common|spark)-.*").stream()
                .map(jar -> jar.toUri().toString())
                .toList();
    }

    @Override
    public void confine(SparkConf conf) {
        conf.setMaster(placement.master());
        if (placement.master().equals(Placement.YARN)) {
            conf.set(TAGS, placement.tagsWith(conf.get(TAGS, ""))).set("spark.yarn.stagingDir", placement.folder());
            if (!conf.contains(ARCHIVE) && !conf.contains("spark.yarn.jars")) {
                conf.set(ARCHIVE, archive());
            }
        }
    }

    /** YARN's nodes have no Spark, so they get this JVM's. */
    private String archive() {
        List<java.nio.file.Path> jars = Placement.jars(".*");
        Path archive = new Path(placement.folder(), "spark-" + Integer.toHexString(jars.hashCode()) + ".zip");
        try {
            FileSystem files = archive.getFileSystem(new Configuration());
            if (!files.exists(archive)) {
                // A driver that is killed halfway must not leave half an archive for the next.
                Path draft = archive.suffix("." + UUID.randomUUID());
                try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(files.create(draft)))) {
                    zip.setLevel(Deflater.NO_COMPRESSION);
                    for (java.nio.file.Path jar : jars) {
                        zip.putNextEntry(new ZipEntry(String.valueOf(jar.getFileName())));
                        Files.copy(jar, zip);
                    }
                }
                files.rename(draft, archive);
            }
            return archive.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
