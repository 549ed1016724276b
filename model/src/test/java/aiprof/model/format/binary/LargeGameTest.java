package aiprof.model.format.binary;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.Resource;
import aiprof.model.profile.animation.Animation;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeGameTest {
    /** Counts the bytes that are read through it. */
    private static final class Metered implements RandomAccessBytes {
        private final RandomAccessBytes file;
        long bytes;

        Metered(Path path) {
            file = RandomAccessBytes.of(path);
        }

        @Override
        public long size() throws IOException {
            return file.size();
        }

        @Override
        public void read(long at, byte[] into) throws IOException {
            bytes += into.length;
            file.read(at, into);
        }
    }

    @Test
    void onlyWhatIsAskedForIsRead(@TempDir Path folder) throws IOException {
        LargeGame.write(folder);
        Metered dat = new Metered(folder.resolve("level0_Final.dat"));
        Metered raw = new Metered(folder.resolve("level0_Final.raw"));
        LevelDatFile level =
                LevelDatFile.open("level0_Final.dat", dat, raw, RandomAccessBytes.of(folder.resolve("none.sep")));
        long contents = dat.bytes;
        assertThat(level.names()).hasSizeGreaterThan(10_000);
        assertThat(raw.bytes).isZero();

        Resource animation = level.read("TRAMCOPYCOMmove_9000");
        assertThat(animation.profiles(Animation.class).get(0).frameCount()).isPositive();
        assertThat(dat.bytes - contents).isLessThan(500);
        assertThat(raw.bytes).isBetween(1L, 12_000L);
    }
}
