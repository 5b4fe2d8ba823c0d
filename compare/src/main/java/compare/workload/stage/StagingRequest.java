package compare.workload.stage;

import compare.common.CompareException;
import compare.common.workload.JoinType;
import compare.common.workload.Workload;
import compare.model.text.Figures;
import compare.table.UserPath;
import compare.table.options.ReadOptions;
import compare.workload.Lesson;
import compare.workload.Needs;
import compare.workload.Parameter;
import compare.workload.generate.GeneratorOptions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What to stage for a built-in workload.
 *
 * @param input null to generate the data
 * @param rightKeys empty if the right table's keys have the same names as the left's
 * @param parameters the numbers that the user gave for a {@link Parameter}, by its name
 */
public record StagingRequest(
        Workload workload,
        @Nullable UserPath input,
        List<String> keys,
        @Nullable String value,
        @Nullable UserPath right,
        List<String> rightKeys,
        JoinType joinType,
        Map<String, Integer> parameters,
        int splits,
        boolean salted,
        ReadOptions reading,
        GeneratorOptions generating) {
    private static final int MAX_SPLITS = 1_000;

    public StagingRequest withPaths(@Nullable UserPath otherInput, @Nullable UserPath otherRight) {
        return with(otherInput, otherRight, reading);
    }

    public StagingRequest withReading(ReadOptions other) {
        return with(input, right, other);
    }

    private StagingRequest with(
            @Nullable UserPath otherInput, @Nullable UserPath otherRight, ReadOptions otherReading) {
        return new StagingRequest(
                workload,
                otherInput,
                keys,
                value,
                otherRight,
                rightKeys,
                joinType,
                parameters,
                splits,
                salted,
                otherReading,
                generating);
    }

    public Needs needs() {
        return Lesson.of(workload).needs();
    }

    /** The value of the workload's parameter, or 0 if it has none. */
    int parameter() {
        return Lesson.of(workload)
                .parameter()
                .map(parameter -> parameter.valueIn(parameters))
                .orElse(0);
    }

    /** Refuses an option that would otherwise be ignored. It reads no file. */
    public void check() {
        String name = "'" + workload.label() + "'";
        Needs needs = needs();
        boolean joins = needs.right() != Needs.Right.NONE;
        Optional<String> own = Lesson.of(workload).parameter().map(Parameter::name);
        parameters
                .keySet()
                .forEach(given -> refuse(!own.equals(Optional.of(given)), name + " takes no --" + given + "."));
        parameter();
        refuse(
                splits < 1 || splits > MAX_SPLITS,
                "--splits must be from 1 to " + Figures.number(MAX_SPLITS) + ", not " + splits + ".");
        refuse(
                !joins && (right != null || !rightKeys.isEmpty()),
                name + " reads one table, so --right and --right-key do not apply.");
        refuse(
                needs.right() != Needs.Right.JOINED && joinType != JoinType.INNER,
                "--join-type applies only to 'join'.");
        boolean lesson = needs.key() == Needs.Key.GENERATED;
        refuse(lesson && !reading.types().isEmpty(), name + " works on 64-bit integers, so --type does not apply.");
        if (input == null) {
            refuse(
                    !keys.isEmpty() || value != null || right != null || !rightKeys.isEmpty(),
                    "--key, --value, --right and --right-key go with your own data. Add --input FILE, or leave them out to generate data.");
            refuse(reading.describesFiles(), "Options on how to read files need --input FILE.");
            return;
        }
        refuse(lesson, name + " is a lesson on generated data. Leave out --input.");
        refuse(
                generating.anyGiven(),
                "--rows, --key-count, --hot-share, --zipf and --seed shape generated data. Leave them out, or leave out --input.");
        refuse(joins && right == null, name + " needs a second table. Add --right FILE.");
        refuse(
                needs.key() == Needs.Key.NONE && !keys.isEmpty(),
                name + " takes no --key. To take the words of one column, name it with --value.");
        refuse(value != null && !needs.takesValue(), name + " takes no --value.");
        refuse(needs.key() == Needs.Key.NAME && keys.size() > 1, name + " takes one --key column.");
        refuse(
                !keys.isEmpty() && !rightKeys.isEmpty() && rightKeys.size() != keys.size(),
                "--key names " + Figures.count(keys.size(), "column") + " and --right-key " + rightKeys.size()
                        + ". They must pair up.");
    }

    private static void refuse(boolean condition, String message) {
        if (condition) {
            throw new CompareException(message);
        }
    }
}
