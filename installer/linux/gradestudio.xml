<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gradestudio-project">
    <comment>GradeStudio project</comment>
    <comment xml:lang="bg">Проект на GradeStudio</comment>
    <comment xml:lang="ru">Проект GradeStudio</comment>
    <comment xml:lang="zh_CN">GradeStudio 项目</comment>
    <icon name="gradestudio"/>
    <glob pattern="*.gstudio"/>
  </mime-type>
  <mime-type type="application/x-gradestudio-station">
    <comment>GradeStudio station</comment>
    <comment xml:lang="bg">Станция на GradeStudio</comment>
    <comment xml:lang="ru">Станция GradeStudio</comment>
    <comment xml:lang="zh_CN">GradeStudio 工作站</comment>
    <icon name="gradestudio"/>
    <glob pattern="*.gstation"/>
  </mime-type>
  <mime-type type="application/x-gradestudio-model">
    <comment>GradeStudio model</comment>
    <comment xml:lang="bg">Модел на GradeStudio</comment>
    <comment xml:lang="ru">Модель GradeStudio</comment>
    <comment xml:lang="zh_CN">GradeStudio 模型</comment>
    <icon name="gradestudio"/>
    <glob pattern="*.gmodel"/>
  </mime-type>
</mime-info>
