FROM python:3.11-slim AS build
ENV PATH=/opt/venv/bin:$PATH PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
RUN python -m venv /opt/venv

# The model is the largest part and changes least, so it comes before the code.
COPY requirements.lock .
RUN pip install --constraint requirements.lock huggingface-hub \
 && hf download Xenova/all-MiniLM-L6-v2 tokenizer.json onnx/model.onnx \
      --revision 751bff37182d3f1213fa05d7196b954e230abad9 --local-dir /opt/cluehouse/model

COPY . .
RUN pip install --constraint requirements.lock .

# With no database named these run as an embedded site, whose throwaway key stays in this stage.
WORKDIR /opt/cluehouse
ENV XDG_CACHE_HOME=/opt/cluehouse/cache CLUEHOUSE_MODEL_DIR=/opt/cluehouse/model
RUN CLUEHOUSE_DATA_DIR=/tmp/data cluehouse collectstatic --no-input \
 && mv /tmp/data/static static \
 && python -c "from config.i18n.catalogues import catalogues_compile; catalogues_compile()" \
 && python -c "from games.bots.embedding import load; load('/opt/cluehouse/model')" \
 && chmod -R a+rX .

FROM caddy:2 AS proxy
COPY --from=build /opt/cluehouse/static /srv/static

FROM python:3.11-slim
ENV PATH=/opt/venv/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    CLUEHOUSE_DATA_DIR=/opt/cluehouse \
    CLUEHOUSE_MODEL_DIR=/opt/cluehouse/model \
    XDG_CACHE_HOME=/opt/cluehouse/cache
RUN useradd --system --uid 10001 cluehouse
COPY --from=build /opt /opt
USER 10001
WORKDIR /opt/cluehouse
EXPOSE 8000
CMD ["cluehouse", "serve", "--prepared", "--host", "0.0.0.0", "--port", "8000"]
