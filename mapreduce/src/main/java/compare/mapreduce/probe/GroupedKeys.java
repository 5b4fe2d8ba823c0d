package compare.mapreduce.probe;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.builder.ToStringBuilder;
import org.apache.commons.lang3.builder.ToStringStyle;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** Any job's keys, grouped as its reducer gets them and spelled by the first key of each group. */
final class GroupedKeys implements KeyView {
    private static final int LONGEST_SPELLING = 500;

    private final RawComparator<?> grouping;
    private final Deserializer<?> deserializer;

    GroupedKeys(JobConf job) {
        grouping = job.getOutputValueGroupingComparator();
        deserializer = new SerializationFactory(job).getDeserializer(job.getMapOutputKeyClass());
    }

    @Override
    public boolean same(byte[] key, int size, byte[] other, int otherStart, int otherSize) {
        return grouping.compare(key, 0, size, other, otherStart, otherSize) == 0;
    }

    @Override
    public @Nullable String spell(byte[] serialized) throws IOException {
        deserializer.open(new ByteArrayInputStream(serialized));
        Object key = deserializer.deserialize(null);
        return key instanceof NullWritable ? null : StringUtils.abbreviate(text(key), LONGEST_SPELLING);
    }

    /** The job itself may never print its keys, so their {@code toString} may be missing or broken. */
    private static String text(Object key) {
        try {
            if (!key.getClass().getMethod("toString").getDeclaringClass().equals(Object.class)) {
                return String.valueOf(key.toString());
            }
            return ToStringBuilder.reflectionToString(key, ToStringStyle.SHORT_PREFIX_STYLE);
        } catch (NoSuchMethodException | RuntimeException e) {
            return ObjectUtils.identityToString(key);
        }
    }
}
