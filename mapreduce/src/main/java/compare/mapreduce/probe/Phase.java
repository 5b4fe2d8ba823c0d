package compare.mapreduce.probe;

import java.util.List;

/**
 * A job's map or reduce phase.
 *
 * @param tasks the counters of each task's successful attempt, in the order of the tasks
 */
public record Phase(List<TaskCounts> tasks, int failedAttempts) {
    public List<Long> each(Enum<?> counter) {
        return tasks.stream().map(task -> task.of(counter)).toList();
    }

    public long total(Enum<?> counter) {
        return each(counter).stream().mapToLong(Long::longValue).sum();
    }

    public long most(Enum<?> counter) {
        return each(counter).stream().mapToLong(Long::longValue).max().orElse(0);
    }
}
