package aiprof.model.field;

import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import jakarta.xml.bind.Unmarshaller;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.xml.transform.sax.SAXSource;
import org.glassfish.jaxb.runtime.v2.JAXBContextFactory;
import org.xml.sax.InputSource;

/** Binds a checked tree with JAXB. Each profile class has its own context, built only when needed. */
public final class JaxbBinder {
    private static final Map<Class<?>, JAXBContext> CONTEXTS = new ConcurrentHashMap<>();

    private JaxbBinder() {}

    /** Binds the root of an instance or of an object. */
    public static <T extends Profile> T bind(FieldNode root, Class<T> model) {
        NodeSaxEvents events =
                new NodeSaxEvents(root.findChild(Field.OBJECT_BODY).orElse(root));
        try {
            Unmarshaller unmarshaller = prepare(model).createUnmarshaller();
            events.attachTo(unmarshaller);
            return model.cast(unmarshaller.unmarshal(new SAXSource(events, new InputSource())));
        } catch (JAXBException e) {
            throw new IllegalStateException("Cannot bind " + root.resource(), e);
        }
    }

    /** The context of a profile class, which is built once. */
    public static JAXBContext prepare(Class<? extends Profile> model) {
        return CONTEXTS.computeIfAbsent(model, JaxbBinder::newContext);
    }

    /** Names the factory explicitly, because discovery rescans the class path for each context. */
    private static JAXBContext newContext(Class<?> model) {
        try {
            return new JAXBContextFactory().createContext(new Class<?>[] {model}, Map.of());
        } catch (JAXBException e) {
            throw new IllegalStateException(model.getName(), e);
        }
    }
}
