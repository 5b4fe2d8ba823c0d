package compare.host;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import compare.common.CompareException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkerTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "echo Agent started; exec sleep 60, gave an answer that could not be read",
        "kill -9 $$, was killed by signal 9",
        "exit 7, ended with status 7",
    })
    void aWorkerThatGivesNoReplyIsBlamedForWhatItDid(String script, String cause) {
        Runnable service = new Worker("test", List.of("sh", "-c", script), folder).as(Runnable.class);

        assertThatThrownBy(service::run).isInstanceOf(CompareException.class).hasMessageContaining(cause);
    }
}
