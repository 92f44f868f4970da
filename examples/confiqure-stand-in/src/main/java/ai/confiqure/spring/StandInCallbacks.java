package ai.confiqure.spring;

import java.net.URI;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.core.MethodParameter;
import org.springframework.http.MediaType;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Gives controller methods a {@link ConfiqureCallback}. Like the vendor's, it replies only to one origin. */
@AutoConfiguration
class StandInCallbacks implements WebMvcConfigurer, HandlerMethodArgumentResolver {
    private static final Logger LOG = LoggerFactory.getLogger(StandInCallbacks.class);
    private static final String CALL_ID = "X-Confiqure-Tool-Call-Id";

    private final RestClient client;
    private final URI engine;

    record Reply(Object result, String error) {}

    StandInCallbacks(@Value("${confiqure.base-url}") URI engine, @Value("${confiqure.api-key}") String apiKey) {
        this.client = RestClient.builder().defaultHeaders(headers -> headers.setBearerAuth(apiKey)).build();
        this.engine = engine;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == ConfiqureCallback.class;
    }

    @Override
    public ConfiqureCallback resolveArgument(
            MethodParameter parameter,
            ModelAndViewContainer container,
            NativeWebRequest request,
            WebDataBinderFactory binders) {
        String callId = request.getHeader(CALL_ID);
        String replyUrl = request.getHeader("X-Confiqure-Reply-Url");
        return (result, error) -> send(callId, replyUrl, new Reply(result, error));
    }

    private void send(String callId, String replyUrl, Reply reply) {
        if (callId == null || replyUrl == null || !replyUrl.startsWith(engine.resolve("/").toString())) {
            LOG.warn("No reply was sent: the call has no id, or its reply URL is not under {}", engine);
            return;
        }
        try {
            client.post()
                    .uri(URI.create(replyUrl))
                    .contentType(MediaType.APPLICATION_JSON)
                    .header(CALL_ID, callId)
                    .body(reply)
                    .retrieve()
                    .toBodilessEntity();
        } catch (RestClientException refusal) {
            LOG.warn("The engine did not take the reply: {}", refusal.getMessage());
        }
    }
}
