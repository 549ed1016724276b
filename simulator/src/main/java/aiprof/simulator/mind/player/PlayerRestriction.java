package aiprof.simulator.mind.player;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Something that a player is told never to do. */
public enum PlayerRestriction {
    BLOCK,
    THROW,
    /** Rolling, sliding, sidestepping gunfire and running from explosives. */
    DODGE,
    SHOOT;

    /** Reads the value of {@code never}, or throws a usage error. */
    public static PlayerRestriction parse(String text) {
        List<String> words = Stream.of(values()).map(PlayerRestriction::text).toList();
        return Stream.of(values())
                .filter(each -> each.text().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new UsageException("never takes " + EnglishWords.list(words, "or") + ", and not "
                        + EnglishWords.quote(text) + "."));
    }

    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }
}
