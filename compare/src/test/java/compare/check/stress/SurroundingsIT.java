package compare.check.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import compare.Cli;
import compare.Engines;
import compare.model.search.StressGrid;
import compare.model.search.StressGrid.Result;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("heavy")
class SurroundingsIT {
    @Test
    void aQueryChangesOnlyUnderTheConditionThatItDependsOn(@TempDir Path folder) {
        Cli cli = Cli.in(folder);
        cli.write("in.txt", "1700000000\n");
        cli.write("zone.sql", "SELECT value, reflect('java.time.ZoneId', 'systemDefault') FROM input");
        cli.write("locale.sql", "SELECT value, reflect('java.util.Locale', 'getDefault') FROM input");

        assertThat(Engines.run(
                                folder,
                                "--input",
                                "in.txt",
                                "--condition",
                                "time-zone,locale",
                                "--side",
                                "zone.sql=zone.sql",
                                "--side",
                                "locale.sql=locale.sql")
                        .comparison()
                        .stress()
                        .trials())
                .filteredOn(trial -> !trial.condition().equals(StressGrid.REPEAT))
                .extracting(StressGrid.Trial::title, StressGrid.Trial::condition, StressGrid.Trial::result)
                .containsExactly(
                        tuple("zone", "time-zone", Result.CHANGED),
                        tuple("zone", "locale", Result.SAME),
                        tuple("locale", "time-zone", Result.SAME),
                        tuple("locale", "locale", Result.CHANGED));
    }
}
