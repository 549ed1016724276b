package aiprof.model.format.script;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.source.SourceRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An argument that names something of the level or the game.
 *
 * @param index the argument's position, from 0
 */
public record ScriptResourceReference(Reference.Target target, ScriptCallSite call, int index) {
    private static final Pattern LEADING_NUMBER = Pattern.compile("-?\\d{1,9}");
    private static final Map<String, ProfileKind> KINDS = Map.ofEntries(
            Map.entry("character", ProfileKind.CHAR),
            Map.entry("ai", ProfileKind.CHAR),
            Map.entry("char-record", ProfileKind.CHAR),
            Map.entry("script-id", ProfileKind.AISA),
            Map.entry("patrol-name", ProfileKind.PATR),
            Map.entry("neutral-name", ProfileKind.NEUT),
            Map.entry("flag-id", ProfileKind.FLAG),
            Map.entry("console-id", ProfileKind.CONS),
            Map.entry("turret-id", ProfileKind.TURR),
            Map.entry("door-id", ProfileKind.DOOR),
            Map.entry("laser-id", ProfileKind.TRIG),
            Map.entry("volume-id", ProfileKind.TRGV),
            Map.entry("volume-name", ProfileKind.TRGV),
            Map.entry("weapon", ProfileKind.ONWC),
            Map.entry("class", ProfileKind.ONCC),
            Map.entry("animation", ProfileKind.TRAM),
            Map.entry("animation-set", ProfileKind.TRAC));

    /** The kind of profile that an argument with a role names, if aiprof reads that kind. */
    public static Optional<ProfileKind> kindOf(String role) {
        return Optional.ofNullable(KINDS.get(role));
    }

    /** Whether arguments with a role name a function or a profile. */
    public static boolean namesSomething(String role) {
        return KINDS.containsKey(role) || role.equals(Reference.Target.FUNCTION);
    }

    /** Whether a script can name the targets with a tag. */
    public static boolean canName(String tag) {
        return tag.equals(Reference.Target.FUNCTION)
                || KINDS.values().stream().anyMatch(kind -> kind.name().equals(tag));
    }

    /** The references among a command's literal arguments. */
    public static List<ScriptResourceReference> in(ScriptCallSite call) {
        List<ScriptResourceReference> references = new ArrayList<>();
        int passed = call.command().isPresent() ? call.passed().size() : 0;
        for (int index = 0; index < passed; index++) {
            Optional<Reference.Target> target = isSpecialValue(call, index)
                    ? Optional.empty()
                    : targetOf(call.roleAt(index), call.arguments().get(index));
            if (target.isPresent()) {
                references.add(new ScriptResourceReference(target.get(), call, index));
            }
        }
        return references;
    }

    /** The script id that an argument gives for a character. A string that begins with a number is read as one. */
    public static Optional<Long> scriptIdOf(ScriptArgument argument) {
        return argument.integer()
                .or(() -> argument.string()
                        .map(LEADING_NUMBER::matcher)
                        .filter(Matcher::lookingAt)
                        .map(number -> Long.valueOf(number.group())));
    }

    public SourceRange range() {
        return call.arguments().get(index).range();
    }

    public String role() {
        return call.roleAt(index);
    }

    private static Optional<Reference.Target> targetOf(String role, ScriptArgument argument) {
        Optional<String> name = argument.string().filter(text -> !text.isEmpty());
        ProfileKind kind = KINDS.get(role);
        if (kind == null) {
            return name.filter(unused -> role.equals(Reference.Target.FUNCTION)).map(Reference.Target::function);
        }
        if (role.equals("character") || role.equals("ai")) {
            Optional<Long> id = scriptIdOf(argument);
            if (id.isPresent()) {
                return id.filter(number -> number != 0).map(number -> Reference.Target.id(ProfileKind.AISA, number));
            }
        }
        if (role.endsWith("-id")) {
            return argument.integer().map(id -> Reference.Target.id(kind, id));
        }
        return name.map(
                text -> kind.isObject() ? Reference.Target.name(kind, text) : Reference.Target.resource(kind, text));
    }

    /** Whether a value stands for all, for none or for the nearest, instead of naming one thing. */
    private static boolean isSpecialValue(ScriptCallSite call, int index) {
        String value = call.arguments()
                .get(index)
                .literal()
                .map(ScriptExpression.Literal::text)
                .orElse("");
        return switch (call.name()) {
            case "ai2_kill" -> index == 0 && value.equals("except");
            case "ai2_neutralbehavior" -> index == 1 && value.equals("none");
            case "ai2_doalarm" -> index == 1 && value.equals("0");
            case "console_activate", "console_deactivate", "console_reset", "turret_activate", "turret_reset" ->
                value.equals("-1");
            case "target_set" ->
                call.argument(1)
                        .map(distance -> distance.literal()
                                .filter(literal -> literal.number() == 0)
                                .isPresent())
                        .orElse(true);
            default -> false;
        };
    }
}
