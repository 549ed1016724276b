package aiprof.model.workspace.names;

import aiprof.model.profile.ProfileKind;
import java.util.Locale;
import java.util.Optional;

/**
 * One profile as the command line names it.
 *
 * @param name empty where a file is meant whole
 * @param file the file that holds it; empty where it goes by name alone
 * @param copy the copy of the mod that it comes from; empty for the usual one
 */
public record ProfileAddress(String name, String file, String copy) {
    public static ProfileAddress named(String name) {
        return new ProfileAddress(name, "", "");
    }

    /** Reads an address that stands alone, so that commas and plus signs are part of its name. */
    public static ProfileAddress parse(String text) {
        return FighterArgumentParser.parseAddress(text);
    }

    /** Whether the name has a {@code *}, and so may stand for many. */
    public boolean isPattern() {
        return name.contains("*");
    }

    /** Whether it takes a fighter's weapon or melee profile away, as {@code weapon=none} does. */
    public boolean removes(ProfileKind part) {
        return (part == ProfileKind.ONWC || part == ProfileKind.MELE)
                && file.isEmpty()
                && (name.equalsIgnoreCase("none") || name.equals("-1"));
    }

    /** The name after {@code player:}; empty if it names no sparring partner. */
    public Optional<String> partnerName() {
        return name.toLowerCase(Locale.ROOT).startsWith(PartnerLookup.PREFIX)
                ? Optional.of(name.substring(PartnerLookup.PREFIX.length()).strip())
                : Optional.empty();
    }
}
