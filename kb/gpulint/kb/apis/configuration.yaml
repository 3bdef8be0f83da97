# Libraries that load configurations, and build what these name.
aliases:
  omegaconf.omegaconf: omegaconf
  omegaconf.dictconfig: omegaconf
  omegaconf.listconfig: omegaconf
  omegaconf.ListConfig: builtins.list
  hydra.experimental: hydra
  ml_collections.config_dict: ml_collections
  ml_collections.config_flags.config_flags: ml_collections.config_flags
  mmengine.config: mmengine
  mmengine.registry: mmengine
  mmcv.utils: mmcv
  oyaml: yaml
  ruamel.yaml: yaml
  ruamel_yaml: yaml
  tomli: tomllib
  commentjson: json

values:
  omegaconf.MISSING: unknown

models:
  arguments-of: [gpulint.arguments_of]
  as-config: [gpulint.as_config]
  as-record: [gpulint.as_record]
  compose: [gpulint.compose]
  instantiate: [hydra.utils.instantiate, hydra.utils.call, detectron2.config.instantiate]
  interpolate: [gpulint.interpolate]
  keep-arguments: [gpulint.keep_arguments]
  load-objects: [hyperpyyaml.load_hyperpyyaml]
  load-file: [gpulint.load]
  load-python: [gpulint.load_python]
  locate: [gpulint.locate, hydra.utils.get_class, hydra.utils.get_method, hydra.utils.get_object, pydoc.locate, pkgutil.resolve_name]
  merge-into: [gpulint.merge_into]
  module-at: [gpulint.module_at]
  new-config: [gpulint.new_config]
  overrides: [gpulint.overrides]
  parse-document:
    - json.load
    - json.loads
    - toml.load
    - toml.loads
    - tomllib.load
    - tomllib.loads
    - yaml.full_load
    - yaml.load
    - yaml.safe_load
    - yaml.unsafe_load
  select-key: [gpulint.select_key]

sketches:
  AttributeConfig: [easydict.EasyDict, munch.Munch, munch.munchify, addict.Dict, attrdict.AttrDict, box.Box, mmengine.ConfigDict, mmcv.ConfigDict]
  CfgNode: [yacs.config.CfgNode]
  CfgNodeWithBase: [fvcore.common.config.CfgNode]
  ConfigDict: [ml_collections.ConfigDict, ml_collections.FrozenConfigDict]
  ConfigStore: [hydra.core.config_store.ConfigStore]
  DictConfig: [omegaconf.DictConfig]
  FvcoreRegistry: [fvcore.common.registry.Registry, detectron2.utils.registry.Registry]
  Hyperparameters: [gpulint.Hyperparameters]
  MmConfig: [mmengine.Config, mmcv.Config]
  MmRegistry: [mmengine.Registry, mmcv.Registry]
  OmegaConf: [omegaconf.OmegaConf]
  RoundTrip: [yaml.YAML]
  SourceFileLoader: [importlib.machinery.SourceFileLoader, importlib.util.spec_from_file_location]
  build_from_cfg: [mmengine.build_from_cfg, mmcv.build_from_cfg]
  compose: [hydra.compose]
  create: [ml_collections.create]
  define_config_file: [ml_collections.config_flags.DEFINE_config_file]
  hydra_main: [hydra.main]
  LazyCall: [detectron2.config.LazyCall]
  LazyConfig: [detectron2.config.LazyConfig]
  load_all: [yaml.load_all, yaml.safe_load_all]
  run_path: [runpy.run_path]
  initialize: [hydra.initialize, hydra.initialize_config_dir]
  load_cfg: [yacs.config.load_cfg]
  load_source: [imp.load_source]
  module_from_spec: [importlib.util.module_from_spec]
  LightningCommand: [gpulint.LightningCommand]

code: |
  import functools
  import importlib

  import absl.flags
  import gpulint

  class Mapping:
      """Its instances are dicts whose keys are attributes too."""

      def __new__(cls, *args, **kwargs):
          return gpulint.new_config(cls, args, kwargs)

      def __init__(self, content=None, *args, **options):
          gpulint.merge_into(self, content)

      def to_dict(self):
          return gpulint.as_config(self)

      def copy(self):
          return gpulint.as_config(self, type(self))

      def _do_nothing(self, *args, **kwargs):
          return self

  class AttributeConfig(Mapping):
      _is_dict = True

      def __init__(self, *contents, **values):
          for content in (*contents, values):
              gpulint.merge_into(self, content)

      @classmethod
      def fromDict(cls, content):
          return cls(content)

  class RoundTrip:
      def __init__(self, *args, **options):
          pass

      def load(self, stream):
          return gpulint.load(stream)

  class SourceFileLoader:
      def __init__(self, name, location=None, *args, **options):
          self._path = location

      def load_module(self, name=None):
          return gpulint.module_at(self._path)

  def module_from_spec(spec):
      return spec.load_module()

  def load_source(name, pathname, file=None):
      return gpulint.module_at(pathname)

  def run_path(path_name, *args, **options):
      return gpulint.contents(gpulint.module_at(path_name))

  def load_all(stream, *args, **options):
      return [gpulint.load(stream)]

  # OmegaConf and Hydra

  class DictConfig(Mapping):
      _takes_records = True

      def merge_with(self, *others):
          for other in others:
              gpulint.merge_into(self, other)
          gpulint.interpolate(self)

      def merge_with_dotlist(self, dotlist):
          self.merge_with(gpulint.overrides(dotlist))

      def merge_with_cli(self):
          self.merge_with_dotlist(gpulint.command_words())

  class OmegaConf:
      def create(obj={}, *args, **options):
          if gpulint.surely(isinstance(obj, str)):
              import yaml
              obj = yaml.safe_load(obj)
          return gpulint.interpolate(gpulint.as_config(obj, DictConfig))

      structured = create

      def load(file_):
          return OmegaConf.create(gpulint.load(file_))

      def from_dotlist(dotlist):
          return OmegaConf.create(gpulint.overrides(dotlist))

      def from_cli(args_list=None):
          return CommandLine(gpulint.overrides(gpulint.command_words() if args_list is None else args_list))

      def merge(first, *others):
          merged = gpulint.as_config(first, DictConfig)
          if not gpulint.surely(isinstance(merged, DictConfig)):
              return gpulint.unknown()
          merged.merge_with(*others)
          return merged

      unsafe_merge = merge

      def to_container(cfg, **options):
          return gpulint.as_config(cfg)

      def to_object(cfg):
          return gpulint.as_record(cfg)

      def select(cfg, key, default=None, **options):
          return gpulint.select_key(cfg, key, default)

      def update(cfg, key, value=None, **options):
          gpulint.merge_into(cfg, gpulint.overrides({key: value}))

      def is_dict(obj):
          return isinstance(obj, DictConfig)

      def is_list(obj):
          return isinstance(obj, list)

      def is_config(obj):
          return isinstance(obj, (DictConfig, list))

      def missing_keys(cfg):
          return []

  class CommandLine(DictConfig):
      """A key that is read from it and is not there is one that the user is to give."""

      def __getattr__(self, name):
          return gpulint.offered(name)

  class ConfigStore:
      def instance():
          return ConfigStore()

      def store(self, name, node, group=None, package=None, provider=None):
          path = name if group is None else group + "/" + name
          gpulint.store("Hydra's configs", {**gpulint.stored("Hydra's configs", {}), path: node})

  def hydra_main(config_path=None, config_name=None, version_base=None):
      place = gpulint.here()

      def decorate(function):
          @functools.wraps(function)
          def main(cfg_passthrough=None):
              if cfg_passthrough is not None:
                  return function(cfg_passthrough)
              stored = gpulint.stored("Hydra's configs", {})
              return function(gpulint.call_at(place, gpulint.compose, DictConfig, config_path, config_name, stored))
          return main

      return decorate

  def initialize(config_path=None, *args, config_dir=None, **options):
      gpulint.store("Hydra's folder", (gpulint.here(), config_path or config_dir))
      return gpulint.unknown()

  def compose(config_name=None, overrides=None, *args, **options):
      if gpulint.stored("Hydra's folder") is None:
          return gpulint.unknown()
      place, folder = gpulint.stored("Hydra's folder")
      stored = gpulint.stored("Hydra's configs", {})
      return gpulint.call_at(place, gpulint.compose, DictConfig, folder, config_name, stored, overrides or [])

  def LazyCall(target):
      return lambda **values: DictConfig({**values, "_target_": target})

  class LazyConfig:
      def load(filename, keys=None):
          return OmegaConf.create(gpulint.load_python(filename)) if keys is None else gpulint.unknown()

      def apply_overrides(cfg, overrides):
          cfg.merge_with_dotlist(overrides)
          return cfg

  # yacs and fvcore

  class CfgNode(Mapping):
      _is_dict = True
      _base = None
      clone = Mapping.copy
      freeze = defrost = set_new_allowed = Mapping._do_nothing

      def __init__(self, init_dict=None, *args, **options):
          gpulint.merge_into(self, init_dict)

      @classmethod
      def load_cfg(cls, cfg_file_obj_or_str):
          return gpulint.as_config(gpulint.load(cfg_file_obj_or_str), cls)

      def merge_from_file(self, cfg_filename, *args, **options):
          gpulint.merge_into(self, gpulint.load(cfg_filename, self._base))

      def merge_from_other_cfg(self, cfg_other):
          gpulint.merge_into(self, cfg_other)

      def merge_from_list(self, cfg_list):
          gpulint.merge_into(self, gpulint.overrides(cfg_list))

  def load_cfg(source):
      return CfgNode.load_cfg(source)

  class CfgNodeWithBase(CfgNode):
      _base = "_BASE_"

      @classmethod
      def load_yaml_with_base(cls, filename, allow_unsafe=False):
          return gpulint.load(filename, cls._base)

  class FvcoreRegistry:
      def __init__(self, name):
          self._obj_map = {}

      def register(self, obj=None):
          if obj is None:
              return self.register
          self._obj_map[obj.__name__] = obj
          return obj

      def get(self, name):
          return self._obj_map[name]

  # ml_collections

  class ConfigDict(Mapping):
      lock = unlock = Mapping._do_nothing
      copy_and_resolve_references = Mapping.copy

      def __init__(self, initial_dictionary=None, *args, **options):
          gpulint.merge_into(self, initial_dictionary)

      def update(self, *others, **values):
          for other in (*others, values):
              gpulint.merge_into(self, other)

      def update_from_flattened_dict(self, flattened_dict, strip_prefix=""):
          gpulint.merge_into(self, gpulint.overrides(flattened_dict))

      def get_ref(self, key):
          return self[key]

  def create(**values):
      return ConfigDict(values)

  def define_config_file(name, default=None, *args, **options):
      path = gpulint.given(name) or gpulint.option("--" + name, default=default)[1]
      config = gpulint.module_at(path).get_config()
      changes = gpulint.overrides(gpulint.command_words(), name + ".")
      gpulint.merge_into(config, changes)
      setattr(absl.flags.FLAGS, name, config)
      return AttributeConfig(value=config)

  # mmengine and mmcv

  class MmConfig(Mapping):
      def __init__(self, cfg_dict=None, *args, **options):
          gpulint.merge_into(self, gpulint.as_config(cfg_dict, AttributeConfig))

      def fromfile(filename, *args, **options):
          content = gpulint.load_python(filename)
          if not gpulint.surely(isinstance(content, dict)):
              return content
          for name in gpulint.select_key(content, "custom_imports.imports", []):
              importlib.import_module(name)
          config = MmConfig()
          config.update(gpulint.as_config(content, AttributeConfig))
          return config

      def merge_from_dict(self, options, *args, **settings):
          gpulint.merge_into(self, gpulint.overrides(options))

  def build_from_cfg(cfg, registry, default_args=None):
      if not gpulint.surely(isinstance(cfg, (dict, Mapping))):
          return registry.get(cfg["type"])(**cfg)
      options = {**(default_args or {}), **cfg}
      options.pop("_scope_", None)
      kind = options.pop("type", None)
      return (kind if gpulint.surely(callable(kind)) else registry.get(kind))(**options)

  class MmRegistry:
      def __init__(self, name, build_func=None, parent=None, scope=None, locations=()):
          self.module_dict, self._build, self._parent, self._locations = {}, build_func, parent, locations

      def register_module(self, name=None, force=False, module=None):
          if module is None:
              return lambda module: self.register_module(name, force, module)
          self.module_dict[name or module.__name__] = module
          return module

      def get(self, key):
          for location in self._locations:
              importlib.import_module(location)
          if gpulint.surely(key not in self.module_dict and isinstance(self._parent, MmRegistry)):
              return self._parent.get(key)
          return self.module_dict[key]

      def build(self, cfg, *args, **kwargs):
          return (self._build or build_from_cfg)(cfg, *args, registry=self, **kwargs)

  # Lightning

  class Hyperparameters:
      def __new__(cls, *args, **kwargs):
          self = object.__new__(cls)
          gpulint.keep_arguments(self, args, kwargs)
          return self

      def save_hyperparameters(self, *args, ignore=None, **options):
          values = gpulint.arguments_of(self)
          for name in [ignore] if gpulint.surely(isinstance(ignore, str)) else ignore or ():
              values.pop(name, None)
          if args and gpulint.surely(isinstance(args[0], str)):
              values = {name: values[name] for name in args}
          elif args:
              values = args[0] if gpulint.surely(isinstance(args[0], (dict, Mapping))) else vars(args[0])
          self.hparams = AttributeConfig()
          self.hparams.update(values)

  class LightningCommand:
      """What the command line of a `LightningCLI` says: its files, and then its own options."""

      def __init__(self):
          path = gpulint.given("config") or gpulint.given("c")
          words = gpulint.command_words()
          self.config = gpulint.load(path or gpulint.offered("config")) if path or not words else {}
          self.is_known = gpulint.surely(isinstance(self.config, dict))
          self.stage = "fit"
          for stage in ("validate", "test", "predict"):
              if gpulint.surely(gpulint.has_word(stage)):
                  self.stage = stage
          if self.is_known:
              self.config = gpulint.as_config(self.config.get(self.stage, self.config), DictConfig)
              self.config.merge_with(gpulint.overrides(words))

      def make(self, key, cls, **defaults):
          """The section's `class_path`, or else `cls`, called with the section's values."""
          if not self.is_known:
              return cls(**gpulint.unknown()) if cls is not None else None
          section = self.config.get(key, {})
          if gpulint.surely(isinstance(section, str)):
              section = {"class_path": section}
          if "class_path" in section:
              return from_class_path(section)
          if cls is None:
              return None
          return cls(**{**defaults, **from_class_path(section)})

  def from_class_path(node):
      if gpulint.surely(isinstance(node, list)):
          return [from_class_path(each) for each in node]
      if not gpulint.surely(isinstance(node, (dict, DictConfig))):
          return node
      if gpulint.surely("class_path" in node):
          return gpulint.locate(node["class_path"])(**from_class_path(node.get("init_args", {})))
      built = {}
      for key in node:
          built[key] = from_class_path(node[key])
      return built
