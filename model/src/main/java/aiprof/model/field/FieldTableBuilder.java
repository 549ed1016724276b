package aiprof.model.field;

import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlElements;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/** Turns the annotations of a profile class into its field table. Fields are in the order of their declarations. */
public final class FieldTableBuilder {
    private FieldTableBuilder() {}

    /** The table of an instance, an animation or a particle. */
    public static Field of(Class<?> model) {
        Field.Builder root = root(model);
        root.aiprofFormat = AiprofFormatProfile.class.isAssignableFrom(model);
        return root.build();
    }

    /** The table of an object in a collection: its header, then its body. Each has offsets of its own. */
    public static Field ofObject(String tag, Class<?> header, Class<?> body) {
        Field.Builder object = Field.group(tag, ChildMatching.BY_POSITION, List.of(root(header), root(body)));
        return object.build();
    }

    private static Field.Builder root(Class<?> model) {
        String tag = model.getAnnotation(XmlRootElement.class).name();
        return group(tag, model).boundAs(tag).at(0);
    }

    private static Field.Builder group(String tag, Class<?> model) {
        List<Field.Builder> fields = new ArrayList<>();
        for (java.lang.reflect.Field member : model.getDeclaredFields()) {
            FieldSpec spec = member.getAnnotation(FieldSpec.class);
            if (spec != null) {
                fields.add(declare(member, spec));
            }
        }
        GroupLayout layout = model.getAnnotation(GroupLayout.class);
        Field.Builder group = Field.group(tag, layout.reading(), fields);
        group.bytes = layout.bytes();
        if (layout.reading() == ChildMatching.BY_NAME) {
            fields.stream().filter(field -> !field.required).forEach(Field.Builder::optional);
        }
        return group;
    }

    private static Field.Builder declare(java.lang.reflect.Field member, FieldSpec spec) {
        String name = boundName(member);
        String tag = spec.tag().isEmpty() ? name : spec.tag();
        Field.Builder field;
        if (member.getType() == List.class) {
            field = list(tag, items(member, spec), spec);
        } else if (spec.items() != ListItemTypes.class) {
            field = list(tag, suppliedItems(spec), spec);
            field.shape = ElementContentKind.SERIES;
        } else {
            field = valueOrGroup(tag, member.getGenericType(), spec);
        }
        field.boundAs(name);
        field.at = spec.at();
        field.meaning = spec.means();
        field.aliases = List.of(spec.aliases());
        field.optional = spec.optional() || !spec.byDefault().isEmpty();
        field.required = spec.required();
        field.byDefault = spec.byDefault();
        field.least = spec.least();
        field.most = spec.most();
        field.dead = spec.dead();
        return field;
    }

    private static String boundName(java.lang.reflect.Field member) {
        XmlElementWrapper wrapper = member.getAnnotation(XmlElementWrapper.class);
        if (wrapper != null) {
            return wrapper.name();
        }
        XmlAttribute attribute = member.getAnnotation(XmlAttribute.class);
        return attribute != null
                ? attribute.name()
                : member.getAnnotation(XmlElement.class).name();
    }

    private static Field.Builder valueOrGroup(String tag, Type javaType, FieldSpec spec) {
        if (spec.type() == ScalarType.NONE) {
            return group(tag, (Class<?>) javaType);
        }
        Field.Builder value = Field.scalar(tag, spec.type());
        value.bytes = Math.max(value.bytes, spec.bytes());
        value.unit = spec.unit();
        value.refers = spec.refers();
        value.ifMissing = spec.ifMissing();
        value.harm = spec.harm();
        value.none = List.of(spec.none());
        value.lenient = spec.lenient();
        value.meaning = spec.means();
        if (javaType instanceof ParameterizedType) {
            value.enumType = (Class<?>) typeArgument(javaType);
        }
        return value;
    }

    private static Field.Builder list(String tag, List<Field.Builder> items, FieldSpec spec) {
        Field.Builder list = Field.list(tag, items);
        list.capacity = spec.capacity();
        list.count = spec.count();
        list.inUse = spec.inUse();
        list.atEnd = spec.atEnd();
        list.unit = spec.unit();
        list.bytes = spec.capacity() > 0
                ? spec.capacity() * items.get(0).bytes
                : spec.atEnd() ? 0 : spec.count().bytes();
        return list;
    }

    private static List<Field.Builder> items(java.lang.reflect.Field member, FieldSpec spec) {
        List<Field.Builder> items = new ArrayList<>();
        XmlElements alternatives = member.getAnnotation(XmlElements.class);
        if (alternatives != null) {
            for (XmlElement alternative : alternatives.value()) {
                items.add(group(alternative.name(), alternative.type()).boundAs(alternative.name()));
            }
            return items;
        }
        String name = member.getAnnotation(XmlElement.class).name();
        if (spec.items() != ListItemTypes.class) {
            suppliedItems(spec).forEach(item -> items.add(item.boundAs(name)));
            return items;
        }
        Field.Builder item = valueOrGroup(name, typeArgument(member.getGenericType()), spec);
        boolean storedInPlace =
                spec.at() >= 0 && !spec.atEnd() && (spec.capacity() > 0 || spec.count() != ScalarType.NONE);
        item.at = storedInPlace ? spec.count().bytes() : -1;
        return List.of(item.boundAs(name));
    }

    private static List<Field.Builder> suppliedItems(FieldSpec spec) {
        try {
            return spec.items().getConstructor().newInstance().declare();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(spec.items().getName(), e);
        }
    }

    private static Type typeArgument(Type type) {
        return ((ParameterizedType) type).getActualTypeArguments()[0];
    }
}
