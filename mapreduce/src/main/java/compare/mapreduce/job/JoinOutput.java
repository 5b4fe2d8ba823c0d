package compare.mapreduce.job;

import compare.mapreduce.table.Tuple;
import java.io.IOException;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** Writes the rows that a {@link JoinShape} keeps, with nulls for a side that is missing. */
final class JoinOutput {
    private final Tuple leftHalf = new Tuple();
    private final Tuple rightHalf = new Tuple();
    private final JoinShape shape;
    private final int rightKeyFields;
    private final TaskInputOutputContext<?, ?, Tuple, Tuple> output;

    JoinOutput(TaskInputOutputContext<?, ?, Tuple, Tuple> output) {
        this.output = output;
        shape = JoinShape.of(output.getConfiguration());
        rightKeyFields = shape.repeatsKey() ? shape.keyFields() : 0;
    }

    void pair(Tuple key, Tuple left, Tuple right) throws IOException, InterruptedException {
        if (shape.kept() != JoinShape.Kept.LONE_RIGHT) {
            output.write(leftHalf(key, left), rightHalf(key, right));
        }
    }

    void loneLeft(Tuple key, Tuple left) throws IOException, InterruptedException {
        if (shape.kept().loneLeft()) {
            output.write(leftHalf(key, left), rightHalf.clear().addNulls(rightKeyFields + shape.rightFields()));
        }
    }

    void loneRight(Tuple key, Tuple right) throws IOException, InterruptedException {
        if (shape.kept().loneRight()) {
            output.write(leftHalf.clear().addNulls(shape.keyFields() + shape.leftFields()), rightHalf(key, right));
        }
    }

    private Tuple leftHalf(Tuple key, Tuple values) {
        return leftHalf.clear().addFirst(shape.keyFields(), key).addAll(values);
    }

    private Tuple rightHalf(Tuple key, Tuple values) {
        return rightHalf.clear().addFirst(rightKeyFields, key).addAll(values);
    }
}
