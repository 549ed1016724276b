package aiprof.model.field;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The names of an enum or flag set. The Java constants are spelled as OniSplit spells them. */
public final class EnumVocabulary {
    private static final ClassValue<EnumVocabulary> CACHE = new ClassValue<>() {
        @Override
        protected EnumVocabulary computeValue(Class<?> type) {
            return new EnumVocabulary((Enum<?>[]) type.getEnumConstants());
        }
    };

    private final Map<String, Enum<?>> byName = new LinkedHashMap<>();
    private final Map<String, Enum<?>> byLowerCaseName = new HashMap<>();
    private final Map<Long, Enum<?>> byCode = new HashMap<>();

    private EnumVocabulary(Enum<?>[] constants) {
        for (Enum<?> constant : constants) {
            byName.put(constant.name(), constant);
            byLowerCaseName.put(constant.name().toLowerCase(Locale.ROOT), constant);
            byCode.put(codeOf(constant), constant);
        }
    }

    public static EnumVocabulary of(Class<?> enumType) {
        return CACHE.get(enumType);
    }

    public static long codeOf(Enum<?> constant) {
        return constant instanceof CodedEnum coded ? coded.code() : constant.ordinal();
    }

    public List<String> names() {
        return List.copyOf(byName.keySet());
    }

    /** What one of the names does; empty where that is not recorded. */
    public String meaningOf(String name) {
        return named(name) instanceof ExplainedConstant explained ? explained.meaning() : "";
    }

    public @Nullable Enum<?> named(String name) {
        return byName.get(name);
    }

    public @Nullable Enum<?> namedIgnoringCase(String name) {
        return byLowerCaseName.get(name.toLowerCase(Locale.ROOT));
    }

    public @Nullable Enum<?> coded(long code) {
        return byCode.get(code);
    }

    String name(long code) {
        Enum<?> constant = coded(code);
        return constant == null ? Long.toString(code) : constant.name();
    }

    /** The names of the bits, or their number where one has no name. */
    String flagNames(long bits) {
        StringJoiner names = new StringJoiner(" ");
        for (long left = bits; left != 0; left &= left - 1) {
            Enum<?> flag = coded(Long.lowestOneBit(left));
            if (flag == null) {
                return Long.toString(bits);
            }
            names.add(flag.name());
        }
        return names.toString();
    }
}
