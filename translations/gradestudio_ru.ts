<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>gradestudio</name>
    <message>
        <source>% of column</source>
        <translation>% столбца</translation>
    </message>
    <message>
        <source>% of row</source>
        <translation>% строки</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;О программе</translation>
    </message>
    <message>
        <source>&amp;Close the project</source>
        <translation>&amp;Закрыть проект</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Export samples…</source>
        <translation>&amp;Экспорт образцов…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;История</translation>
    </message>
    <message>
        <source>&amp;Import a table…</source>
        <translation>&amp;Импорт таблицы…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Новый проект…</translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation>&amp;Открыть проект…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>&amp;Redo: {step}</source>
        <translation>&amp;Повторить: {step}</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>Восстановить из &amp;резервной копии…</translation>
    </message>
    <message>
        <source>&amp;Save a copy…</source>
        <translation>&amp;Сохранить копию…</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Настройки</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Undo: {step}</source>
        <translation>&amp;Отменить: {step}</translation>
    </message>
    <message>
        <source>&amp;Write a report…</source>
        <translation>Создать от&amp;чёт…</translation>
    </message>
    <message>
        <source>(others)</source>
        <translation>(прочие)</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(удалено)</translation>
    </message>
    <message>
        <source>--device names a sorter of a project, so it needs --project.</source>
        <translation>--device указывает сортировщик из проекта, поэтому нужен --project.</translation>
    </message>
    <message>
        <source>1 is full agreement, and 0 is what chance gives.</source>
        <translation>1 — полная согласованность, 0 — случайный уровень.</translation>
    </message>
    <message>
        <source>1 − disagreement / disagreement by chance.</source>
        <translation>1 − расхождение / случайное расхождение.</translation>
    </message>
    <message>
        <source>1 − observed disagreement / the disagreement expected by chance</source>
        <translation>1 − наблюдаемое расхождение / ожидаемое случайное расхождение</translation>
    </message>
    <message>
        <source>178 real wines of three cultivars, with 13 lab measurements.</source>
        <translation>178 настоящих вин трёх культиваров, 13 лабораторных измерений.</translation>
    </message>
    <message>
        <source>95% bound</source>
        <translation>95%-я граница</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% ДИ</translation>
    </message>
    <message>
        <source>A Modbus device&apos;s id is from 1 to 247.</source>
        <translation>Адрес устройства Modbus — от 1 до 247.</translation>
    </message>
    <message>
        <source>A backup is restored as a new project. Nothing is written over.</source>
        <translation>Копия восстанавливается как новый проект. Ничего не перезаписывается.</translation>
    </message>
    <message>
        <source>A bad checksum</source>
        <translation>Неверная контрольная сумма</translation>
    </message>
    <message>
        <source>A bar of {name}</source>
        <translation>Столбик признака {name}</translation>
    </message>
    <message>
        <source>A category has no ε: a sample votes for those of the same level.</source>
        <translation>У категории нет ε: образец голосует за образцы с тем же значением.</translation>
    </message>
    <message>
        <source>A chain of yes-or-no questions, each about one feature.</source>
        <translation>Цепочка вопросов «да или нет», каждый об одном признаке.</translation>
    </message>
    <message>
        <source>A confusion matrix needs one row and one column for each grade.</source>
        <translation>В матрице ошибок нужны одна строка и один столбец на каждый сорт.</translation>
    </message>
    <message>
        <source>A cost must be from 0 to 1e15.</source>
        <translation>Стоимость должна быть от 0 до 1e15.</translation>
    </message>
    <message>
        <source>A dash: the grade had no training sample, or DCS found none of it nearby.</source>
        <translation>Прочерк: у сорта не было обучающих образцов или DCS не нашёл их поблизости.</translation>
    </message>
    <message>
        <source>A dot marks the features of the subset shown.</source>
        <translation>Точкой отмечены признаки показанного набора.</translation>
    </message>
    <message>
        <source>A feature cannot be both forced in and banned.</source>
        <translation>Признак не может быть одновременно обязательным и запрещённым.</translation>
    </message>
    <message>
        <source>A feature holds an infinite value.</source>
        <translation>В признаке есть бесконечное значение.</translation>
    </message>
    <message>
        <source>A feature whose values are names, even if they look like numbers.</source>
        <translation>Признак, значения которого — названия, даже если похожи на числа.</translation>
    </message>
    <message>
        <source>A forced or banned feature is not in the table.</source>
        <translation>Обязательного или запрещённого признака нет в таблице.</translation>
    </message>
    <message>
        <source>A grade is not set against itself.</source>
        <translation>Сорт не сравнивается сам с собой.</translation>
    </message>
    <message>
        <source>A graded sample votes for those whose value lies within ε of its own.</source>
        <translation>Оценённый образец голосует за те, чьё значение отличается не более чем на ε.</translation>
    </message>
    <message>
        <source>A group counts as one sample, so they must come from new groups.</source>
        <translation>Группа считается одним образцом, поэтому они должны быть из новых групп.</translation>
    </message>
    <message>
        <source>A guide value must lie between 0 and 100%.</source>
        <translation>Норматив должен быть от 0 до 100%.</translation>
    </message>
    <message>
        <source>A larger value follows the training samples more closely, mistakes included.</source>
        <translation>Чем больше значение, тем точнее модель следует обучающим образцам, включая ошибки.</translation>
    </message>
    <message>
        <source>A larger value gives a simpler model, which noise sways less.</source>
        <translation>Чем больше значение, тем проще модель и тем меньше на неё влияет шум.</translation>
    </message>
    <message>
        <source>A learning curve would use up the test lot. Compare on folds for it.</source>
        <translation>Кривая обучения израсходовала бы тестовую партию. Для неё сравните по блокам.</translation>
    </message>
    <message>
        <source>A lost heartbeat</source>
        <translation>Потеря контрольного сигнала</translation>
    </message>
    <message>
        <source>A marginal value cannot be stricter than the acceptable.</source>
        <translation>Граничное значение не может быть строже приемлемого.</translation>
    </message>
    <message>
        <source>A matrix can have at most {most} grades.</source>
        <translation>Сортов в матрице может быть не более {most}.</translation>
    </message>
    <message>
        <source>A matrix needs at least two grades.</source>
        <translation>В матрице нужны хотя бы два сорта.</translation>
    </message>
    <message>
        <source>A measurement that classifiers learn from.</source>
        <translation>Измерение, на котором обучаются классификаторы.</translation>
    </message>
    <message>
        <source>A missing measurement</source>
        <translation>Пропуск измерения</translation>
    </message>
    <message>
        <source>A model that is tested on a lot it never saw shows how it will do on the next delivery. The project needs a column that names each sample&apos;s lot.</source>
        <translation>Проверка на незнакомой партии показывает, как модель справится со следующей поставкой. В проекте нужен столбец с партией каждого образца.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Имя не может быть пустым.</translation>
    </message>
    <message>
        <source>A new device</source>
        <translation>Новое устройство</translation>
    </message>
    <message>
        <source>A new expert&apos;s name</source>
        <translation>Имя нового эксперта</translation>
    </message>
    <message>
        <source>A new sample</source>
        <translation>Новый образец</translation>
    </message>
    <message>
        <source>A picture in the project is damaged.</source>
        <translation>Фото в проекте повреждено.</translation>
    </message>
    <message>
        <source>A printed sheet holds at most {limit} rows.</source>
        <translation>Строк в печатном листе может быть не более {limit}.</translation>
    </message>
    <message>
        <source>A project holds at most 5 million samples and 100 million cells.</source>
        <translation>Проект вмещает не более 5 млн образцов и 100 млн ячеек.</translation>
    </message>
    <message>
        <source>A reference of {name} lies outside its range.</source>
        <translation>Эталон показателя {name} выходит за его диапазон.</translation>
    </message>
    <message>
        <source>A replayed recording cannot sort. Connect the sorter itself.</source>
        <translation>По записи сортировать нельзя. Подключите сам сортировщик.</translation>
    </message>
    <message>
        <source>A report&apos;s name must end in .pdf or .html, not {file}.</source>
        <translation>Имя отчёта должно оканчиваться на .pdf или .html, а указано {file}.</translation>
    </message>
    <message>
        <source>A reset</source>
        <translation>Перезапуск</translation>
    </message>
    <message>
        <source>A round holds at most {limit} servings.</source>
        <translation>Подач в туре может быть не более {limit}.</translation>
    </message>
    <message>
        <source>A round needs at least one expert and one attribute.</source>
        <translation>Для тура нужны хотя бы один эксперт и один показатель.</translation>
    </message>
    <message>
        <source>A round needs at least one sample that is not an example picture.</source>
        <translation>Для тура нужен хотя бы один образец, не служащий фото-примером.</translation>
    </message>
    <message>
        <source>A ruling gives the sample its grade, and leaves the votes as they are.</source>
        <translation>Решение задаёт сорт образца, не меняя голосов.</translation>
    </message>
    <message>
        <source>A sample appears here when an expert&apos;s vote goes against its consensus.</source>
        <translation>Образец появляется здесь, когда голос эксперта расходится с консенсусом.</translation>
    </message>
    <message>
        <source>A sample earns {value} on average.</source>
        <translation>Образец приносит в среднем {value}.</translation>
    </message>
    <message>
        <source>A sample needs an id.</source>
        <translation>Образцу нужен ID.</translation>
    </message>
    <message>
        <source>A sample weighs as much as the confidence of its consensus. Train with and without this to see what it gains.</source>
        <translation>Вес образца равен уверенности его консенсуса. Обучите с этим и без этого, чтобы увидеть выигрыш.</translation>
    </message>
    <message>
        <source>A sample&apos;s score</source>
        <translation>Балл образца</translation>
    </message>
    <message>
        <source>A saved or deployed model keeps these limits.</source>
        <translation>Сохранённая или внедрённая модель соблюдает эти допуски.</translation>
    </message>
    <message>
        <source>A scale needs at least two grades.</source>
        <translation>На шкале нужны хотя бы два сорта.</translation>
    </message>
    <message>
        <source>A score must be a finite number.</source>
        <translation>Балл должен быть конечным числом.</translation>
    </message>
    <message>
        <source>A stalled sorter</source>
        <translation>Зависание сортировщика</translation>
    </message>
    <message>
        <source>A stored file</source>
        <translation>Сохранённый файл</translation>
    </message>
    <message>
        <source>A study needs repeated trials, several experts a sample, or reference grades.</source>
        <translation>Для анализа нужны повторные попытки, несколько экспертов на образец или эталонные сорта.</translation>
    </message>
    <message>
        <source>A subset needs at least one feature.</source>
        <translation>В наборе нужен хотя бы один признак.</translation>
    </message>
    <message>
        <source>A total needs a score with a weight.</source>
        <translation>Для суммы нужен хотя бы один балл с весом.</translation>
    </message>
    <message>
        <source>A total of the scores</source>
        <translation>Сумма баллов</translation>
    </message>
    <message>
        <source>A vote names a sample, expert or grade that does not exist.</source>
        <translation>В голосе указан несуществующий образец, эксперт или сорт.</translation>
    </message>
    <message>
        <source>AUC is the area under ROC, and AP the average precision.</source>
        <translation>AUC — площадь под ROC-кривой, AP — средняя чистота.</translation>
    </message>
    <message>
        <source>Acceptable</source>
        <translation>Приемлемо</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Годные</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>Accuracy against ε</source>
        <translation>Точность в зависимости от ε</translation>
    </message>
    <message>
        <source>Accuracy by subset size</source>
        <translation>Точность по размеру набора</translation>
    </message>
    <message>
        <source>Accuracy is {accuracy} on the {coverage} of samples that get a grade.</source>
        <translation>Точность — {accuracy} на {coverage} образцов, получивших сорт.</translation>
    </message>
    <message>
        <source>Accuracy is {accuracy}, with none withheld.</source>
        <translation>Точность — {accuracy}, отказов нет.</translation>
    </message>
    <message>
        <source>Accuracy, %</source>
        <translation>Точность, %</translation>
    </message>
    <message>
        <source>Accuracy, with 95% intervals</source>
        <translation>Точность с 95%-ми интервалами</translation>
    </message>
    <message>
        <source>Actuator lag (ms)</source>
        <translation>Отклик привода, мс</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Адаптивный</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Add a column…</source>
        <translation>Добавить столбец…</translation>
    </message>
    <message>
        <source>Add a device</source>
        <translation>Добавить устройство</translation>
    </message>
    <message>
        <source>Add a grade</source>
        <translation>Добавить сорт</translation>
    </message>
    <message>
        <source>Add a limit</source>
        <translation>Добавить допуск</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>Добавить строку</translation>
    </message>
    <message>
        <source>Add a sample</source>
        <translation>Добавить образец</translation>
    </message>
    <message>
        <source>Add an attribute, such as quality or aroma, for the experts to judge.</source>
        <translation>Добавьте показатель для оценки экспертами, например качество или аромат.</translation>
    </message>
    <message>
        <source>Add at least one register or coil to the map.</source>
        <translation>Добавьте в карту хотя бы один регистр или флаг.</translation>
    </message>
    <message>
        <source>Add reference grades</source>
        <translation>Добавить эталонные сорта</translation>
    </message>
    <message>
        <source>Add the attribute {name}</source>
        <translation>Добавить показатель {name}</translation>
    </message>
    <message>
        <source>Add the column {column}</source>
        <translation>Добавить столбец {column}</translation>
    </message>
    <message>
        <source>Add the expert {name}</source>
        <translation>Добавить эксперта {name}</translation>
    </message>
    <message>
        <source>Add to the comparison</source>
        <translation>Добавить к сравнению</translation>
    </message>
    <message>
        <source>Add to {project}</source>
        <translation>Добавить в {project}</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>Adds the feature that gains most accuracy for its cost.</source>
        <translation>Добавляет признак с наибольшим приростом точности на единицу стоимости.</translation>
    </message>
    <message>
        <source>Adds the feature that helps the classifier most, again and again.</source>
        <translation>Шаг за шагом добавляет признак, больше всего помогающий классификатору.</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Настройка</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Против</translation>
    </message>
    <message>
        <source>Against the consensus</source>
        <translation>С консенсусом</translation>
    </message>
    <message>
        <source>Against the leader on the same samples, allowing for the number of tests.</source>
        <translation>Сравнение с лидером на тех же образцах, с поправкой на число проверок.</translation>
    </message>
    <message>
        <source>Against the reference</source>
        <translation>С эталоном</translation>
    </message>
    <message>
        <source>Against the rest</source>
        <translation>Против остальных</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Совпадение</translation>
    </message>
    <message>
        <source>Agree to replace the stored values.</source>
        <translation>Подтвердите замену сохранённых значений.</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Согласованность</translation>
    </message>
    <message>
        <source>Agreement beyond chance. On an ordered scale a miss counts by the square of its steps.</source>
        <translation>Согласованность сверх случайной. На порядковой шкале вес расхождения равен квадрату числа ступеней.</translation>
    </message>
    <message>
        <source>Agreement by grade</source>
        <translation>Согласованность по сортам</translation>
    </message>
    <message>
        <source>Agreement on</source>
        <translation>Согласованность по</translation>
    </message>
    <message>
        <source>Agreement study</source>
        <translation>Анализ согласованности</translation>
    </message>
    <message>
        <source>Alarm: {cause}</source>
        <translation>Тревога: {cause}</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Тревоги</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>All ({count})</source>
        <translation>Все ({count})</translation>
    </message>
    <message numerus="yes">
        <source>All appraisers agree on {share} of {n} parts. A verdict needs reference grades.</source>
        <translation>
            <numerusform>Все контролёры согласны в {share} случаев на {n} объекте. Для вердикта нужны эталонные сорта.</numerusform>
            <numerusform>Все контролёры согласны в {share} случаев на {n} объектах. Для вердикта нужны эталонные сорта.</numerusform>
            <numerusform>Все контролёры согласны в {share} случаев на {n} объектах. Для вердикта нужны эталонные сорта.</numerusform>
        </translation>
    </message>
    <message>
        <source>All features</source>
        <translation>Все признаки</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>All five methods</source>
        <translation>Все пять методов</translation>
    </message>
    <message>
        <source>All graded samples</source>
        <translation>Все оценённые</translation>
    </message>
    <message>
        <source>All grades</source>
        <translation>Все сорта</translation>
    </message>
    <message>
        <source>All or none</source>
        <translation>Все или ни одного</translation>
    </message>
    <message>
        <source>All other grades</source>
        <translation>Все остальные</translation>
    </message>
    <message>
        <source>All samples</source>
        <translation>Все образцы</translation>
    </message>
    <message>
        <source>All samples are in one group or identical, so none is left to test a model on.</source>
        <translation>Все образцы одинаковы или входят в одну группу, поэтому проверить модель не на чем.</translation>
    </message>
    <message>
        <source>All samples have one grade, and one class is too few: training needs two.</source>
        <translation>Все образцы одного сорта, а для обучения нужны хотя бы два.</translation>
    </message>
    <message>
        <source>All samples: {attribute}</source>
        <translation>Все образцы: {attribute}</translation>
    </message>
    <message>
        <source>All that the sorter reported.</source>
        <translation>Все, о которых сообщил сортировщик.</translation>
    </message>
    <message>
        <source>All the time</source>
        <translation>Непрерывно</translation>
    </message>
    <message>
        <source>All votes weigh the same, whatever the ratings.</source>
        <translation>Все голоса равны независимо от рейтингов.</translation>
    </message>
    <message>
        <source>All, or such as A3:I79</source>
        <translation>Все или, например, A3:I79</translation>
    </message>
    <message>
        <source>An Excel sheet holds at most {rows} rows, {columns} columns and {characters} characters in a cell. Save this table as .csv.</source>
        <translation>Пределы листа Excel: строк — {rows}, столбцов — {columns}, знаков в ячейке — {characters}. Сохраните эту таблицу как .csv.</translation>
    </message>
    <message>
        <source>An address is a whole number from 0 to 65535.</source>
        <translation>Адрес — целое число от 0 до 65535.</translation>
    </message>
    <message>
        <source>An attribute with grades</source>
        <translation>Показатель с сортами</translation>
    </message>
    <message>
        <source>An attribute with scores</source>
        <translation>Показатель с баллами</translation>
    </message>
    <message>
        <source>An expert has two votes for one trial, as when both a station and the project were graded. Neither counts until one is kept.</source>
        <translation>У эксперта два голоса в одной попытке: например, оценки ставили и на станции, и в проекте. Пока не оставлен один, не учитывается ни тот, ни другой.</translation>
    </message>
    <message>
        <source>An expert&apos;s rating must be a finite number, zero or more.</source>
        <translation>Рейтинг эксперта должен быть конечным неотрицательным числом.</translation>
    </message>
    <message>
        <source>Another classifier may find more in these features.</source>
        <translation>Другой классификатор может извлечь из этих признаков больше.</translation>
    </message>
    <message>
        <source>Another expert&apos;s name</source>
        <translation>Имя ещё одного эксперта</translation>
    </message>
    <message>
        <source>Another sample already has the id {id}.</source>
        <translation>ID {id} уже занят другим образцом.</translation>
    </message>
    <message>
        <source>Apple line (simulated)</source>
        <translation>Линия яблок (имитация)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Apply and reconnect</source>
        <translation>Применить и подключить</translation>
    </message>
    <message>
        <source>Appraiser</source>
        <translation>Контролёр</translation>
    </message>
    <message>
        <source>Arduino sketch</source>
        <translation>Скетч Arduino</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Область</translation>
    </message>
    <message>
        <source>Arm and sort</source>
        <translation>Сортировать</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>До настройки</translation>
    </message>
    <message numerus="yes">
        <source>As found, {n} of {total} checks were out of tolerance. As left, all are within it.</source>
        <translation>
            <numerusform>До настройки вне допуска: {n} из {total} проверок. После настройки все в допуске.</numerusform>
            <numerusform>До настройки вне допуска: {n} из {total} проверок. После настройки все в допуске.</numerusform>
            <numerusform>До настройки вне допуска: {n} из {total} проверок. После настройки все в допуске.</numerusform>
        </translation>
    </message>
    <message>
        <source>As learned, and the votes on samples with similar features help.</source>
        <translation>Как обучаемый, но помогают и голоса за образцы с похожими признаками.</translation>
    </message>
    <message>
        <source>As left</source>
        <translation>После настройки</translation>
    </message>
    <message>
        <source>As measured</source>
        <translation>Как измерено</translation>
    </message>
    <message>
        <source>As published, after dropping the features and samples that mislead it.</source>
        <translation>Исходное правило после удаления мешающих признаков и образцов.</translation>
    </message>
    <message>
        <source>As rated, but absent experts lower the confidence.</source>
        <translation>Как по рейтингу, но отсутствующие эксперты снижают уверенность.</translation>
    </message>
    <message>
        <source>As the device reports</source>
        <translation>Как у устройства</translation>
    </message>
    <message>
        <source>As the sorter reported. Count the bins, and type over any number that differs.</source>
        <translation>По данным сортировщика. Пересчитайте бункеры и исправьте числа, которые не сходятся.</translation>
    </message>
    <message>
        <source>As the sorter reported; no count by hand was entered.</source>
        <translation>По данным сортировщика; ручной пересчёт не вводился.</translation>
    </message>
    <message>
        <source>Ask for {low} to {high} bootstraps.</source>
        <translation>Число бутстреп-выборок должно быть от {low} до {high}.</translation>
    </message>
    <message>
        <source>Asks for the weight with ESC P, five times a second.</source>
        <translation>Запрашивает массу командой ESC P пять раз в секунду.</translation>
    </message>
    <message>
        <source>Asks for the weight with P, five times a second. A Scout Pro uses 2400 7N1.</source>
        <translation>Запрашивает массу командой P пять раз в секунду. У Scout Pro — 2400 7N1.</translation>
    </message>
    <message>
        <source>Asks for the weight with SI, five times a second.</source>
        <translation>Запрашивает массу командой SI пять раз в секунду.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Не более</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Показатель</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Показатели</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автовыбор</translation>
    </message>
    <message>
        <source>Average expert</source>
        <translation>Средний эксперт</translation>
    </message>
    <message>
        <source>Average precision over all recalls. Chance is the grade&apos;s share.</source>
        <translation>Средняя чистота по всем значениям полноты. Случайный уровень — доля сорта.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Back (←)</source>
        <translation>Назад (←)</translation>
    </message>
    <message>
        <source>Back to grading</source>
        <translation>Назад к оценке</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Резервные копии</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Исключение</translation>
    </message>
    <message>
        <source>Bad parts accepted, of the decisions on bad parts.</source>
        <translation>Доля принятых среди решений по негодным объектам.</translation>
    </message>
    <message>
        <source>Badly blemished, or with several faults together: not for sale as fresh fruit.</source>
        <translation>Сильно повреждено или имеет несколько дефектов сразу: не для продажи в свежем виде.</translation>
    </message>
    <message>
        <source>Balance: A&amp;D</source>
        <translation>Весы: A&amp;D</translation>
    </message>
    <message>
        <source>Balance: Mettler Toledo (MT-SICS) or Kern</source>
        <translation>Весы: Mettler Toledo (MT-SICS) или Kern</translation>
    </message>
    <message>
        <source>Balance: Ohaus</source>
        <translation>Весы: Ohaus</translation>
    </message>
    <message>
        <source>Balance: Sartorius (SBI)</source>
        <translation>Весы: Sartorius (SBI)</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Сбалансированный</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Сбаланс. точность</translation>
    </message>
    <message>
        <source>Ban</source>
        <translation>Никогда</translation>
    </message>
    <message>
        <source>Banned</source>
        <translation>Никогда</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Базовый уровень</translation>
    </message>
    <message>
        <source>Baseline: always “{grade}”</source>
        <translation>База: всегда «{grade}»</translation>
    </message>
    <message>
        <source>Baud rate</source>
        <translation>Скорость, бод</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Было</translation>
    </message>
    <message>
        <source>Below chance</source>
        <translation>Ниже случайного</translation>
    </message>
    <message>
        <source>Belt speed (m/s)</source>
        <translation>Скорость ленты, м/с</translation>
    </message>
    <message>
        <source>Beside the experts</source>
        <translation>С экспертами</translation>
    </message>
    <message>
        <source>Best first: {grades}</source>
        <translation>От лучшего к худшему: {grades}</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Лучше</translation>
    </message>
    <message>
        <source>Better than the leading model</source>
        <translation>Лучше модели-лидера</translation>
    </message>
    <message>
        <source>Between appraisers</source>
        <translation>Между контролёрами</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Смещение</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Бункер</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Бункеры</translation>
    </message>
    <message>
        <source>Blend several classifiers, rather than pick one</source>
        <translation>Объединять несколько классификаторов, а не выбирать один</translation>
    </message>
    <message>
        <source>Blended automatically: {models}.</source>
        <translation>Объединено автоматически: {models}.</translation>
    </message>
    <message>
        <source>Boosted trees</source>
        <translation>Бустинг деревьев</translation>
    </message>
    <message>
        <source>Booth mode (F11)</source>
        <translation>Режим кабины (F11)</translation>
    </message>
    <message>
        <source>Both experts need one entry for each sample.</source>
        <translation>У обоих экспертов должно быть по одной записи на образец.</translation>
    </message>
    <message>
        <source>Brier</source>
        <translation>Брайер</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Кто</translation>
    </message>
    <message>
        <source>By appraiser</source>
        <translation>По контролёрам</translation>
    </message>
    <message>
        <source>By boundary</source>
        <translation>По границам</translation>
    </message>
    <message>
        <source>By parts</source>
        <translation>По объектам</translation>
    </message>
    <message>
        <source>By the scale&apos;s steps</source>
        <translation>По шагам шкалы</translation>
    </message>
    <message>
        <source>Byte order</source>
        <translation>Порядок байтов</translation>
    </message>
    <message>
        <source>CSV or Excel, with measurements, grades or experts&apos; votes.</source>
        <translation>CSV или Excel с измерениями, сортами или голосами экспертов.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Таблица CSV</translation>
    </message>
    <message>
        <source>Calibrate {name}</source>
        <translation>Калибровка: {name}</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>Калибровать…</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Калибровка</translation>
    </message>
    <message>
        <source>Calibration record</source>
        <translation>Протокол калибровки</translation>
    </message>
    <message>
        <source>Calibrations</source>
        <translation>Калибровки</translation>
    </message>
    <message>
        <source>Caliper or gauge on a serial port (Mitutoyo)</source>
        <translation>Штангенциркуль или индикатор на COM-порту (Mitutoyo)</translation>
    </message>
    <message>
        <source>Caliper that types like a keyboard</source>
        <translation>Штангенциркуль в режиме клавиатуры</translation>
    </message>
    <message>
        <source>Called a column without a header {name}.</source>
        <translation>Столбец без заголовка назван {name}.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Отменено</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Отменено.</translation>
    </message>
    <message>
        <source>Cannot judge</source>
        <translation>Не могу оценить</translation>
    </message>
    <message>
        <source>Cannot judge (Del)</source>
        <translation>Не могу оценить (Del)</translation>
    </message>
    <message>
        <source>Cannot read {file}: {reason}.</source>
        <translation>Не удалось прочитать {file}: {reason}.</translation>
    </message>
    <message>
        <source>Cannot use {file}: {cause}. Nothing was changed.</source>
        <translation>Не удалось использовать {file}: {cause}. Ничего не изменено.</translation>
    </message>
    <message>
        <source>Cannot write {file}: name it .csv or .xlsx.</source>
        <translation>Не удалось записать {file}: нужно расширение .csv или .xlsx.</translation>
    </message>
    <message>
        <source>Cannot write {file}: {reason}.</source>
        <translation>Не удалось записать {file}: {reason}.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Замер</translation>
    </message>
    <message>
        <source>Capture each new piece by itself</source>
        <translation>Автозамер каждого нового объекта</translation>
    </message>
    <message>
        <source>Capture {id}</source>
        <translation>Замер {id}</translation>
    </message>
    <message numerus="yes">
        <source>Capture {n} samples</source>
        <translation>
            <numerusform>Замер {n} образца</numerusform>
            <numerusform>Замер {n} образцов</numerusform>
            <numerusform>Замер {n} образцов</numerusform>
        </translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Категория</translation>
    </message>
    <message>
        <source>Cause a fault</source>
        <translation>Вызвать сбой</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Ячейки</translation>
    </message>
    <message>
        <source>Cells show</source>
        <translation>В ячейках</translation>
    </message>
    <message>
        <source>Chance draws from each expert&apos;s own votes.</source>
        <translation>Случайный уровень считается по голосам каждого эксперта.</translation>
    </message>
    <message>
        <source>Chance draws from the whole panel&apos;s votes.</source>
        <translation>Случайный уровень считается по голосам всей комиссии.</translation>
    </message>
    <message>
        <source>Change a cost</source>
        <translation>Изменить стоимость</translation>
    </message>
    <message>
        <source>Change a reference</source>
        <translation>Изменить эталон</translation>
    </message>
    <message>
        <source>Change a round</source>
        <translation>Изменить тур</translation>
    </message>
    <message>
        <source>Change a total</source>
        <translation>Изменить сумму</translation>
    </message>
    <message>
        <source>Change a vote of {expert}</source>
        <translation>Изменить голос эксперта {expert}</translation>
    </message>
    <message>
        <source>Change expert</source>
        <translation>Сменить эксперта</translation>
    </message>
    <message>
        <source>Change the agreement study</source>
        <translation>Изменить анализ согласованности</translation>
    </message>
    <message>
        <source>Change the column {column}</source>
        <translation>Изменить столбец {column}</translation>
    </message>
    <message>
        <source>Change the consensus</source>
        <translation>Изменить консенсус</translation>
    </message>
    <message>
        <source>Change the limits</source>
        <translation>Изменить допуски</translation>
    </message>
    <message>
        <source>Change the scale</source>
        <translation>Изменить шкалу</translation>
    </message>
    <message>
        <source>Change the sorter&apos;s gates and channels</source>
        <translation>Изменить заслонки и каналы сортировщика</translation>
    </message>
    <message>
        <source>Change this column…</source>
        <translation>Изменить этот столбец…</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Изменённые</translation>
    </message>
    <message>
        <source>Changed by “{method}”</source>
        <translation>Изменены методом «{method}»</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Канал</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Каналы</translation>
    </message>
    <message>
        <source>Channels to measure</source>
        <translation>Измеряемые каналы</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Заряды</translation>
    </message>
    <message>
        <source>Check piece</source>
        <translation>Контр. объект</translation>
    </message>
    <message>
        <source>Checking the columns</source>
        <translation>Проверка столбцов</translation>
    </message>
    <message>
        <source>Checking the table</source>
        <translation>Проверка таблицы</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Выберите столбец</translation>
    </message>
    <message>
        <source>Choose a folder of pictures…</source>
        <translation>Выбрать папку с фото…</translation>
    </message>
    <message>
        <source>Choose a grade</source>
        <translation>Выберите сорт</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>Выберите таблицу</translation>
    </message>
    <message>
        <source>Choose a table…</source>
        <translation>Выбрать таблицу…</translation>
    </message>
    <message>
        <source>Choose one of the attributes: {names}.</source>
        <translation>Выберите один из показателей: {names}.</translation>
    </message>
    <message>
        <source>Choose the accepted grade to get a verdict.</source>
        <translation>Чтобы получить вердикт, выберите годный сорт.</translation>
    </message>
    <message>
        <source>Choose the device&apos;s port. If it is not listed, check its cable.</source>
        <translation>Выберите порт устройства. Если его нет в списке, проверьте кабель.</translation>
    </message>
    <message>
        <source>Choose the device&apos;s protocol. It is never guessed.</source>
        <translation>Выберите протокол устройства. Он никогда не угадывается.</translation>
    </message>
    <message>
        <source>Choose the lots on the left</source>
        <translation>Выберите партии слева</translation>
    </message>
    <message>
        <source>Choose the starting ε</source>
        <translation>Выбрать начальные ε</translation>
    </message>
    <message>
        <source>Choose the ε rule</source>
        <translation>Выбрать ε-правило</translation>
    </message>
    <message>
        <source>Choose what to learn</source>
        <translation>Выбрать основу обучения</translation>
    </message>
    <message>
        <source>Choosing between “{grade}” and “{other}” alone, the classifier is {share} sure of “{grade}”.</source>
        <translation>Выбирая только между «{grade}» и «{other}», классификатор на {share} уверен в «{grade}».</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Выбрано</translation>
    </message>
    <message>
        <source>Chosen as: {reason}.</source>
        <translation>Выбраны как: {reason}.</translation>
    </message>
    <message>
        <source>Chosen automatically: {model}.</source>
        <translation>Выбрано автоматически: {model}.</translation>
    </message>
    <message>
        <source>Chosen only in some folds</source>
        <translation>Лишь в некоторых блоках</translation>
    </message>
    <message>
        <source>Class I</source>
        <translation>I сорт</translation>
    </message>
    <message>
        <source>Class II</source>
        <translation>II сорт</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Классификатор</translation>
    </message>
    <message>
        <source>Classifier comparison</source>
        <translation>Сравнение классификаторов</translation>
    </message>
    <message>
        <source>Classifiers</source>
        <translation>Классификаторы</translation>
    </message>
    <message>
        <source>Classifiers to compare</source>
        <translation>Классификаторы для сравнения</translation>
    </message>
    <message>
        <source>Clear the cell</source>
        <translation>Очистить ячейку</translation>
    </message>
    <message>
        <source>Clear these measurements</source>
        <translation>Очистить эти измерения</translation>
    </message>
    <message>
        <source>Click a cell to compare two experts.</source>
        <translation>Щёлкните ячейку, чтобы сравнить двух экспертов.</translation>
    </message>
    <message>
        <source>Click the role under a column&apos;s name to change it.</source>
        <translation>Чтобы изменить роль, щёлкните её под именем столбца.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Close the round</source>
        <translation>Закрыть тур</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa</source>
        <translation>Каппа Коэна</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>Флаг (coil)</translation>
    </message>
    <message>
        <source>Coil {address} went on and off.</source>
        <translation>Флаг {address} включён и выключен.</translation>
    </message>
    <message>
        <source>Colour, size, shape and texture become features to learn from.</source>
        <translation>Цвет, размер, форма и текстура станут признаками для обучения.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Столбец</translation>
    </message>
    <message>
        <source>Column of lots</source>
        <translation>Столбец партий</translation>
    </message>
    <message>
        <source>Column {column} has more than {most} different values, too many for grades.</source>
        <translation>В столбце {column} слишком много разных значений для сортов (более {most}).</translation>
    </message>
    <message numerus="yes">
        <source>Column {column} has {n} more such cells.</source>
        <translation>
            <numerusform>В столбце {column} ещё {n} такая ячейка.</numerusform>
            <numerusform>В столбце {column} ещё {n} такие ячейки.</numerusform>
            <numerusform>В столбце {column} ещё {n} таких ячеек.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {column} holds more than {limit} different grades, which is the limit. Is it a measurement?</source>
        <translation>В столбце {column} разных сортов больше предела ({limit}). Может быть, это измерение?</translation>
    </message>
    <message>
        <source>Column {column} holds no votes to correct.</source>
        <translation>В столбце {column} нет голосов для исправления.</translation>
    </message>
    <message>
        <source>Column {column} holds {value}, which is infinite and no grade.</source>
        <translation>В столбце {column} есть {value}: бесконечность не может быть сортом.</translation>
    </message>
    <message>
        <source>Column {column} is given two roles: {first} and {second}.</source>
        <translation>Столбцу {column} заданы две роли: {first} и {second}.</translation>
    </message>
    <message>
        <source>Column {column} is in {unit}, but the project has {stored} in {stored_unit}. Convert the values, or rename the column.</source>
        <translation>Единица столбца {column} — {unit}, а у {stored} в проекте — {stored_unit}. Пересчитайте значения или переименуйте столбец.</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Запятая</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнить</translation>
    </message>
    <message>
        <source>Compare a column with =, !=, &lt;, &lt;=, &gt; or &gt;=, and join conditions with a semicolon. “mass =” finds the samples whose mass is missing.</source>
        <translation>Сравнивайте столбец с помощью =, !=, &lt;, &lt;=, &gt; или &gt;=, а условия разделяйте точкой с запятой. «масса =» найдёт образцы без значения массы.</translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation>Сравнить заново</translation>
    </message>
    <message>
        <source>Compare classifiers</source>
        <translation>Сравнить классификаторы</translation>
    </message>
    <message>
        <source>Compare these two</source>
        <translation>Сравнить этих двоих</translation>
    </message>
    <message>
        <source>Compared</source>
        <translation>Дата сравнения</translation>
    </message>
    <message>
        <source>Compare||tab</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Comparing classifiers needs samples with measurements and grades.</source>
        <translation>Для сравнения классификаторов нужны образцы с измерениями и сортами.</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Заключение</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Уверенность</translation>
    </message>
    <message>
        <source>Confidence in each grade against each other</source>
        <translation>Уверенность в каждом сорте против каждого</translation>
    </message>
    <message>
        <source>Confidence of the consensus</source>
        <translation>Уверенность консенсуса</translation>
    </message>
    <message>
        <source>Confidence, %</source>
        <translation>Уверенность, %</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Верно</translation>
    </message>
    <message>
        <source>Confirmed, %</source>
        <translation>Верно, %</translation>
    </message>
    <message>
        <source>Conflicts ({count})</source>
        <translation>Конфликты ({count})</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Матрица ошибок</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Подключить</translation>
    </message>
    <message>
        <source>Connect a device to see every byte that it sends and is sent.</source>
        <translation>Подключите устройство, чтобы видеть каждый принятый и отправленный байт.</translation>
    </message>
    <message>
        <source>Connect a device to watch its channels and to capture samples.</source>
        <translation>Подключите устройство, чтобы следить за его каналами и измерять образцы.</translation>
    </message>
    <message>
        <source>Connect a device, then calibrate it against known references.</source>
        <translation>Подключите устройство и откалибруйте его по эталонам.</translation>
    </message>
    <message>
        <source>Connect {name} and wait for its first reading.</source>
        <translation>Подключите {name} и дождитесь первого показания.</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Подключено</translation>
    </message>
    <message>
        <source>Connected, simulated</source>
        <translation>Подключено, имитация</translation>
    </message>
    <message>
        <source>Connected, {state}: {reading}</source>
        <translation>Подключено, {state}: {reading}</translation>
    </message>
    <message>
        <source>Connected. Waiting for a piece to be measured.</source>
        <translation>Подключено. Ожидание измерения объекта.</translation>
    </message>
    <message>
        <source>Connected. Waiting for the first reading…</source>
        <translation>Подключено. Ожидание первого показания…</translation>
    </message>
    <message>
        <source>Connecting {name}</source>
        <translation>Подключение: {name}</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Подключить…</translation>
    </message>
    <message>
        <source>Consecutive: depends on row order</source>
        <translation>По соседним строкам: зависят от порядка</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Консенсус</translation>
    </message>
    <message>
        <source>Consensus by “{method}”</source>
        <translation>Консенсус «{method}»</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Постоянный</translation>
    </message>
    <message>
        <source>Constant and empty features cannot be used. A perfect one differs between the grades and never within one: check that it is not the grade itself.</source>
        <translation>Постоянные и пустые признаки непригодны. Идеальный различается между сортами и постоянен внутри каждого: проверьте, не сам ли это сорт.</translation>
    </message>
    <message>
        <source>Contamination</source>
        <translation>Засорение</translation>
    </message>
    <message>
        <source>Contamination: worse into better</source>
        <translation>Засорение: худший в лучший</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Control chart</source>
        <translation>Контрольная карта</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>Копировать сведения</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Копировать рисунок</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Верно</translation>
    </message>
    <message>
        <source>Correct the doubtful cells, or leave them out.</source>
        <translation>Исправьте или пропустите сомнительные ячейки.</translation>
    </message>
    <message>
        <source>Correcting only the grades that a model disputes flatters that model afterwards. A locked test lot stays fair.</source>
        <translation>Если исправлять только сорта, оспоренные моделью, её результат потом будет завышен. Отложенная тестовая партия остаётся честной.</translation>
    </message>
    <message>
        <source>Correcting the test lot where a model disagrees would spoil it as a test. Compare on folds to check the other samples.</source>
        <translation>Если исправлять тестовую партию там, где модель не согласна, она перестанет быть тестом. Чтобы проверить остальные образцы, сравните по блокам.</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Поправки</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Стоимость</translation>
    </message>
    <message>
        <source>Cost against accuracy</source>
        <translation>Стоимость и точность</translation>
    </message>
    <message>
        <source>Cost of an error (C)</source>
        <translation>Цена ошибки (C)</translation>
    </message>
    <message>
        <source>Cost…</source>
        <translation>Стоимость…</translation>
    </message>
    <message>
        <source>Count a sample less when the experts disagree on it</source>
        <translation>Снижать вес образца, если эксперты расходятся</translation>
    </message>
    <message>
        <source>Count a test lot&apos;s bins</source>
        <translation>Пересчитать бункеры тестовой партии</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>Подсчитать заново</translation>
    </message>
    <message>
        <source>Count its votes and samples as “{grade}”</source>
        <translation>Считать его голоса и образцы как «{grade}»</translation>
    </message>
    <message>
        <source>Counting the votes</source>
        <translation>Подсчёт голосов</translation>
    </message>
    <message>
        <source>Counting the votes…</source>
        <translation>Подсчёт голосов…</translation>
    </message>
    <message>
        <source>Counting votes</source>
        <translation>Подсчёт голосов</translation>
    </message>
    <message>
        <source>Counting was cancelled</source>
        <translation>Подсчёт отменён</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Число</translation>
    </message>
    <message numerus="yes">
        <source>Counts add up {n} repeats.</source>
        <translation>
            <numerusform>Количества сложены за {n} повтор.</numerusform>
            <numerusform>Количества сложены за {n} повтора.</numerusform>
            <numerusform>Количества сложены за {n} повторов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Counts are scaled to the incoming mix.</source>
        <translation>Количества пересчитаны на состав на входе.</translation>
    </message>
    <message>
        <source>Counts must be a table of whole numbers, zero or more.</source>
        <translation>Количества должны быть таблицей целых неотрицательных чисел.</translation>
    </message>
    <message>
        <source>Create the example</source>
        <translation>Создать пример</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Критерий</translation>
    </message>
    <message>
        <source>Criterion by subset size</source>
        <translation>Критерий по размеру набора</translation>
    </message>
    <message>
        <source>Criterion Φ</source>
        <translation>Критерий Φ</translation>
    </message>
    <message>
        <source>Criterion, %</source>
        <translation>Критерий, %</translation>
    </message>
    <message>
        <source>Cross-validate</source>
        <translation>Кросс-валидация</translation>
    </message>
    <message>
        <source>Cross-validate the classifier and show its matrix</source>
        <translation>Выполнить кросс-валидацию классификатора и показать его матрицу</translation>
    </message>
    <message>
        <source>Cross-validated accuracy</source>
        <translation>Точность кросс-валидации</translation>
    </message>
    <message>
        <source>Cross-validated, without your values</source>
        <translation>Кросс-валидация без ваших значений</translation>
    </message>
    <message>
        <source>Cross-validating</source>
        <translation>Кросс-валидация</translation>
    </message>
    <message>
        <source>Cross-validating…</source>
        <translation>Кросс-валидация…</translation>
    </message>
    <message>
        <source>Cross-validation needs at least 2 folds and 1 repeat.</source>
        <translation>Для кросс-валидации нужны хотя бы 2 блока и 1 повтор.</translation>
    </message>
    <message>
        <source>Cross-validation needs at least two graded samples.</source>
        <translation>Для кросс-валидации нужны хотя бы два оценённых образца.</translation>
    </message>
    <message>
        <source>Cultivar {number}</source>
        <translation>Культивар {number}</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Кривая</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Кривые</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Разбить</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмный</translation>
    </message>
    <message>
        <source>Dark and white</source>
        <translation>Тёмный и белый</translation>
    </message>
    <message>
        <source>Data bits, parity, stop bits</source>
        <translation>Биты данных, чётность, стоп-биты</translation>
    </message>
    <message>
        <source>Data state</source>
        <translation>Состояние данных</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Десятичный знак</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>Дерево решений</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Решения</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Delay (ms)</source>
        <translation>Задержка, мс</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete a run</source>
        <translation>Удалить прогон</translation>
    </message>
    <message>
        <source>Delete a search</source>
        <translation>Удалить поиск</translation>
    </message>
    <message>
        <source>Delete the column {column}</source>
        <translation>Удалить столбец {column}</translation>
    </message>
    <message>
        <source>Delete the round</source>
        <translation>Удалить тур</translation>
    </message>
    <message>
        <source>Delete the search</source>
        <translation>Удалить поиск</translation>
    </message>
    <message>
        <source>Delete the selected samples</source>
        <translation>Удалить выбранные образцы</translation>
    </message>
    <message>
        <source>Delete this column</source>
        <translation>Удалить этот столбец</translation>
    </message>
    <message numerus="yes">
        <source>Delete {n} samples</source>
        <translation>
            <numerusform>Удалить {n} образец</numerusform>
            <numerusform>Удалить {n} образца</numerusform>
            <numerusform>Удалить {n} образцов</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted the column {column}.</source>
        <translation>Столбец {column} удалён.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted {n} samples.</source>
        <translation>
            <numerusform>Удалён {n} образец.</numerusform>
            <numerusform>Удалено {n} образца.</numerusform>
            <numerusform>Удалено {n} образцов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Design</source>
        <translation>План</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Device id</source>
        <translation>Адрес устройства</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Устройства</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Разность</translation>
    </message>
    <message>
        <source>Difference: {value} (95% interval {low} to {high}; {p}).</source>
        <translation>Разность: {value} (95%-й интервал от {low} до {high}; {p}).</translation>
    </message>
    <message>
        <source>Difference: {value} points (95% interval {low} to {high}; {p}).</source>
        <translation>Разность: {value} п. п. (95%-й интервал от {low} до {high}; {p}).</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Отключить</translation>
    </message>
    <message>
        <source>Discrete input</source>
        <translation>Дискретный вход</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Disputed samples</source>
        <translation>Спорные образцы</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>Разногласия</translation>
    </message>
    <message>
        <source>Distance (m)</source>
        <translation>Расстояние, м</translation>
    </message>
    <message>
        <source>Distance alone</source>
        <translation>Только расстояние</translation>
    </message>
    <message>
        <source>Distance over the grade&apos;s spread</source>
        <translation>Расстояние, делённое на разброс сорта</translation>
    </message>
    <message>
        <source>Distribution by grade</source>
        <translation>Распределение по сортам</translation>
    </message>
    <message>
        <source>Distribution by grade, with ε</source>
        <translation>Распределение по сортам и ε</translation>
    </message>
    <message>
        <source>Do not count them</source>
        <translation>Не учитывать их</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Double-click a name or a definition to change it.</source>
        <translation>Название и описание меняются двойным щелчком.</translation>
    </message>
    <message>
        <source>Double-click a name or a rating to change it. A rating of 0 leaves the expert out.</source>
        <translation>Имя и рейтинг меняются двойным щелчком. Рейтинг 0 исключает эксперта.</translation>
    </message>
    <message>
        <source>Double-click to change it. 0 leaves the part out.</source>
        <translation>Меняется двойным щелчком. 0 исключает слагаемое.</translation>
    </message>
    <message>
        <source>Doubtful cells</source>
        <translation>Сомнительные ячейки</translation>
    </message>
    <message>
        <source>Downgrading</source>
        <translation>Занижение</translation>
    </message>
    <message>
        <source>Downgrading: better into worse</source>
        <translation>Занижение: лучший в худший</translation>
    </message>
    <message>
        <source>Drag a band, or type ε.</source>
        <translation>Потяните полосу или введите ε.</translation>
    </message>
    <message>
        <source>Drag to select, with Shift to add. The wheel or + and − zoom; the arrow keys pan.</source>
        <translation>Выделяйте мышью, с Shift — добавляйте. Масштаб — колесо или + и −; сдвиг — стрелки.</translation>
    </message>
    <message>
        <source>Draws subsets at random, and learns which features give a large separation Φ.</source>
        <translation>Выбирает наборы случайно и запоминает, какие признаки дают большую разделимость Φ.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Дрейф</translation>
    </message>
    <message>
        <source>Drift from training since object {number}: {channels}. Pass the check piece to tell the sensors from the product.</source>
        <translation>Дрейф относительно обучения с объекта {number}: {channels}. Пропустите контрольный объект, чтобы понять, в датчиках дело или в продукте.</translation>
    </message>
    <message>
        <source>Drift is unknown: imported votes do not tell when they were given.</source>
        <translation>Дрейф неизвестен: у импортированных голосов нет времени подачи.</translation>
    </message>
    <message>
        <source>Drift shows from {count} votes given in the Grade tab on samples that others graded too, or that have a reference.</source>
        <translation>Дрейф виден, когда на вкладке «Оценка» подано не менее {count} голосов за образцы с эталоном или с оценками других.</translation>
    </message>
    <message>
        <source>Drift, %</source>
        <translation>Дрейф, %</translation>
    </message>
    <message>
        <source>Drop a folder of pictures here</source>
        <translation>Перетащите сюда папку с фото</translation>
    </message>
    <message>
        <source>Drop a table here</source>
        <translation>Перетащите сюда таблицу</translation>
    </message>
    <message>
        <source>Drop a table or a folder of pictures here, or type the samples in.</source>
        <translation>Перетащите сюда таблицу или папку с фото либо введите образцы вручную.</translation>
    </message>
    <message>
        <source>Drop a table, a folder of pictures or a project here</source>
        <translation>Перетащите сюда таблицу, папку с фото или проект</translation>
    </message>
    <message>
        <source>Drop one file or folder at a time.</source>
        <translation>Перетаскивайте по одному файлу или папке.</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Исключён</translation>
    </message>
    <message>
        <source>Dropped a stray question mark before {name}.</source>
        <translation>Убран лишний вопросительный знак перед {name}.</translation>
    </message>
    <message>
        <source>Dropping features</source>
        <translation>Исключение признаков</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>Холостой ход</translation>
    </message>
    <message>
        <source>Dry run: gates safe</source>
        <translation>Холостой ход: заслонки выключены</translation>
    </message>
    <message>
        <source>Each attribute is scored against the grades that the models learned.</source>
        <translation>Каждый показатель проверяется по тем сортам, на которых обучались модели.</translation>
    </message>
    <message>
        <source>Each bar is the share of that grade&apos;s samples that lie within ε of this one. Features that are off or have no weight are left out.</source>
        <translation>Полоса — доля образцов сорта, лежащих в пределах ε от этого. Выключенные признаки и признаки без веса не показаны.</translation>
    </message>
    <message>
        <source>Each channel needs a name of its own.</source>
        <translation>Каждому каналу нужно своё имя.</translation>
    </message>
    <message>
        <source>Each expert is scored against the consensus of the others, so read their row beside the leader&apos;s hollow dot, which has the same truth.</source>
        <translation>Каждый эксперт сверяется с консенсусом остальных, поэтому сравнивайте его строку с полой точкой лидера: истина у них одна.</translation>
    </message>
    <message>
        <source>Each expert&apos;s weighted sum, wherever they scored every part.</source>
        <translation>Взвешенная сумма баллов каждого эксперта, если он оценил все слагаемые.</translation>
    </message>
    <message>
        <source>Each feature from 0 to 1</source>
        <translation>Каждый признак от 0 до 1</translation>
    </message>
    <message>
        <source>Each feature&apos;s moving average against training. The dashed lines raise the alarm.</source>
        <translation>Скользящее среднее каждого признака относительно обучения. Штриховые линии — границы тревоги.</translation>
    </message>
    <message>
        <source>Each fold chose its own subset and size ({sizes}) without the samples that scored it.</source>
        <translation>В каждом блоке набор и размер ({sizes}) выбраны без проверочных образцов.</translation>
    </message>
    <message>
        <source>Each fold chose its own subset. A size picked by eye is a little optimistic.</source>
        <translation>В каждом блоке выбран свой набор. При выборе размера на глаз результат немного завышен.</translation>
    </message>
    <message>
        <source>Each grade against each later one, on the four cells that they share.</source>
        <translation>Каждый сорт против каждого следующего, по четырём их общим ячейкам.</translation>
    </message>
    <message>
        <source>Each line of the map needs a name of its own.</source>
        <translation>Каждой строке карты нужно своё имя.</translation>
    </message>
    <message>
        <source>Each of its rows gets a grade and a confidence.</source>
        <translation>Для каждой строки будут определены сорт и уверенность.</translation>
    </message>
    <message>
        <source>Each picture gets a grade and a confidence.</source>
        <translation>Для каждого фото будут определены сорт и уверенность.</translation>
    </message>
    <message>
        <source>Each point is scored on samples that its subset&apos;s choice never saw; the band is its 95% interval. Click, drag or use the arrow keys to try another size.</source>
        <translation>Каждая точка проверена на образцах, не участвовавших в выборе её набора; полоса — 95%-й интервал. Другой размер выбирается щелчком, перетаскиванием или стрелками.</translation>
    </message>
    <message>
        <source>Each rule&apos;s scores: the highest wins</source>
        <translation>Оценки правил: побеждает наибольшая</translation>
    </message>
    <message>
        <source>Each sample is graded by the votes of all the others. It is optimistic: ε and the weights were chosen on all samples, and copies of a sample still vote.</source>
        <translation>Сорт каждого образца определяют голоса всех остальных. Результат завышен: ε и веса выбраны по всем образцам, а копии образца тоже голосуют.</translation>
    </message>
    <message>
        <source>Each vote weighs as much as its expert&apos;s rating.</source>
        <translation>Вес голоса равен рейтингу эксперта.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Границы</translation>
    </message>
    <message>
        <source>Edit {column}</source>
        <translation>Изменить {column}</translation>
    </message>
    <message>
        <source>Effectiveness at least, %</source>
        <translation>Эффективность от, %</translation>
    </message>
    <message>
        <source>Effectiveness by decisions</source>
        <translation>Эффективность по решениям</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пустой</translation>
    </message>
    <message>
        <source>Empty cells count as zero.</source>
        <translation>Пустые ячейки считаются нулями.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>End now. What is on the belt goes to the safe gate.</source>
        <translation>Завершить сейчас. Всё, что на ленте, уйдёт в безопасный выход.</translation>
    </message>
    <message>
        <source>End the lot when what is on the belt has been sorted.</source>
        <translation>Завершить партию, когда всё на ленте будет отсортировано.</translation>
    </message>
    <message>
        <source>End the lot {name}</source>
        <translation>Завершить партию {name}</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Окончание</translation>
    </message>
    <message>
        <source>Ended by a fault. {cause}</source>
        <translation>Завершено из-за сбоя. {cause}</translation>
    </message>
    <message>
        <source>Ending the lot…</source>
        <translation>Завершение партии…</translation>
    </message>
    <message>
        <source>Enter costs</source>
        <translation>Ввести стоимость</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Погрешность</translation>
    </message>
    <message>
        <source>Error-correcting (depends on row order)</source>
        <translation>С коррекцией ошибок (зависят от порядка строк)</translation>
    </message>
    <message>
        <source>Errors as found and as left</source>
        <translation>Погрешности до и после настройки</translation>
    </message>
    <message>
        <source>Every cell was read as it stands.</source>
        <translation>Все ячейки прочитаны как есть.</translation>
    </message>
    <message>
        <source>Every change is saved in {file}</source>
        <translation>Все изменения сохраняются в {file}</translation>
    </message>
    <message>
        <source>Every count in the matrix is zero.</source>
        <translation>В матрице одни нули.</translation>
    </message>
    <message>
        <source>Every feature that varies is switched off. Switch one on.</source>
        <translation>Все непостоянные признаки выключены. Включите хотя бы один.</translation>
    </message>
    <message>
        <source>Every file has its sample.</source>
        <translation>Для каждого файла есть образец.</translation>
    </message>
    <message>
        <source>Every gate stays safe until both are ready.</source>
        <translation>Пока оба не готовы, заслонки выключены.</translation>
    </message>
    <message>
        <source>Every graded sample is “{grade}”. Training needs at least two grades.</source>
        <translation>У всех оценённых образцов сорт «{grade}». Для обучения нужны хотя бы два сорта.</translation>
    </message>
    <message>
        <source>Every picture is measured already.</source>
        <translation>Все фото уже измерены.</translation>
    </message>
    <message>
        <source>Every sample pulls towards its own grade: the nearer and surer, the harder.</source>
        <translation>Каждый образец тянет к своему сорту: чем он ближе и надёжнее, тем сильнее.</translation>
    </message>
    <message>
        <source>Every subset holds the selected features</source>
        <translation>Выбранные признаки входят в каждый набор</translation>
    </message>
    <message>
        <source>Every tested sample is “{grade}”.</source>
        <translation>У всех проверенных образцов сорт «{grade}».</translation>
    </message>
    <message>
        <source>Every usable feature is banned. Allow at least one.</source>
        <translation>Все пригодные признаки запрещены. Разрешите хотя бы один.</translation>
    </message>
    <message>
        <source>Every vote needs one sample, one expert and one grade.</source>
        <translation>Для каждого голоса нужны один образец, один эксперт и один сорт.</translation>
    </message>
    <message>
        <source>Every ε and weight is learned anew in each fold, from the other folds alone.</source>
        <translation>Все ε и веса подбираются заново для каждого блока, только по остальным блокам.</translation>
    </message>
    <message>
        <source>Exact (A2)</source>
        <translation>Точный (A2)</translation>
    </message>
    <message>
        <source>Example picture</source>
        <translation>Фото-пример</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Книга Excel</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Expert by expert</source>
        <translation>По парам экспертов</translation>
    </message>
    <message>
        <source>Expert&apos;s name</source>
        <translation>Имя эксперта</translation>
    </message>
    <message>
        <source>Expert&apos;s votes</source>
        <translation>Голоса эксперта</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>Эксперты</translation>
    </message>
    <message>
        <source>Experts need samples and a scale of grades.</source>
        <translation>Экспертам нужны образцы и шкала сортов.</translation>
    </message>
    <message>
        <source>Experts&apos; notes</source>
        <translation>Заметки экспертов</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Действует до</translation>
    </message>
    <message>
        <source>Export &amp;votes…</source>
        <translation>Экспорт &amp;голосов…</translation>
    </message>
    <message>
        <source>Export objects…</source>
        <translation>Экспорт объектов…</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>Экспорт таблицы</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>Экспорт таблицы…</translation>
    </message>
    <message>
        <source>Extra trees</source>
        <translation>Сверхслучайные деревья</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Множитель</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Не пройдено</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Ложные тревоги</translation>
    </message>
    <message>
        <source>False alarms at most, %</source>
        <translation>Ложные тревоги до, %</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Признак</translation>
    </message>
    <message>
        <source>Feature number {feature} holds an infinite value, or one beyond 1e150. Correct it or leave it empty.</source>
        <translation>В признаке № {feature} есть бесконечное значение или значение за пределами 1e150. Исправьте или очистите его.</translation>
    </message>
    <message>
        <source>Feature: a category</source>
        <translation>Признак: категория</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Признаки</translation>
    </message>
    <message>
        <source>Features are held against training, and the check piece against its calibration. The red lines raise the alarm.</source>
        <translation>Признаки сверяются с обучением, а контрольный объект — с калибровкой. Красные линии — границы тревоги.</translation>
    </message>
    <message>
        <source>Features by subset size</source>
        <translation>Признаки по размеру набора</translation>
    </message>
    <message>
        <source>Features from channels</source>
        <translation>Признаки из каналов</translation>
    </message>
    <message>
        <source>Features helped to form these grades, so they would flatter any classifier that is scored against them. The project&apos;s consensus rests on votes alone.</source>
        <translation>Эти сорта получены с помощью признаков, поэтому завысили бы результат любого классификатора. Консенсус проекта опирается только на голоса.</translation>
    </message>
    <message>
        <source>Features in a set (0 finds the best)</source>
        <translation>Признаков в множестве (0 — подобрать)</translation>
    </message>
    <message>
        <source>Features in the order of dropping</source>
        <translation>Признаки в порядке исключения</translation>
    </message>
    <message>
        <source>Features left</source>
        <translation>Осталось признаков</translation>
    </message>
    <message>
        <source>Features that are good alone often repeat one another. Press Search to find how few are enough together.</source>
        <translation>Хорошие по отдельности признаки часто дублируют друг друга. Нажмите «Поиск», чтобы узнать, скольких достаточно вместе.</translation>
    </message>
    <message>
        <source>Fewer than half of the rows are distinct, so equal rows were taken as natural and not kept in the same fold.</source>
        <translation>Различных строк меньше половины, поэтому совпадения сочтены естественными и такие строки не объединялись в один блок.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Имя файла</translation>
    </message>
    <message>
        <source>Fill in “{name}” first.</source>
        <translation>Сначала заполните поле «{name}».</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Find text, or filter: mass &gt; 150</source>
        <translation>Поиск или фильтр: масса &gt; 150</translation>
    </message>
    <message>
        <source>Finding the consensus</source>
        <translation>Расчёт консенсуса</translation>
    </message>
    <message>
        <source>Finding the disputes</source>
        <translation>Поиск разногласий</translation>
    </message>
    <message>
        <source>Finding your samples</source>
        <translation>Поиск ваших образцов</translation>
    </message>
    <message>
        <source>Finds the subset of each size with the largest separation Φ.</source>
        <translation>Находит для каждого размера набор с наибольшей разделимостью Φ.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>Завершено.</translation>
    </message>
    <message>
        <source>Firing gate {gate}</source>
        <translation>Срабатывание заслонки {gate}</translation>
    </message>
    <message>
        <source>Firm, well shaped and mostly red, with slight blemishes at most.</source>
        <translation>Плотное, правильной формы, почти всё красное; допустимы лишь лёгкие дефекты.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Первый</translation>
    </message>
    <message>
        <source>First matrix</source>
        <translation>Первая матрица</translation>
    </message>
    <message>
        <source>Fleiss&apos;s kappa</source>
        <translation>Каппа Флейса</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Folder for the station files</source>
        <translation>Папка для файлов станций</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>Folds and seed</source>
        <translation>Блоки и зерно ГСЧ</translation>
    </message>
    <message>
        <source>Folds that chose it</source>
        <translation>Выбран в блоках</translation>
    </message>
    <message>
        <source>Folds that chose it: {times} of {folds}.</source>
        <translation>Выбран в блоках: {times} из {folds}.</translation>
    </message>
    <message>
        <source>For all attributes</source>
        <translation>Для всех показателей</translation>
    </message>
    <message>
        <source>For its spread, “{feature}” has the widest ε.</source>
        <translation>Относительно разброса самый широкий ε — у «{feature}».</translation>
    </message>
    <message>
        <source>Force in</source>
        <translation>Всегда</translation>
    </message>
    <message>
        <source>Forced in</source>
        <translation>Всегда</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Добавление</translation>
    </message>
    <message>
        <source>Forward and backward search may take steps back</source>
        <translation>Разрешить шаги назад при добавлении и исключении</translation>
    </message>
    <message>
        <source>Forward, by cost</source>
        <translation>Добавление по стоимости</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Найдено</translation>
    </message>
    <message>
        <source>Found no header, so the columns are numbered.</source>
        <translation>Заголовок не найден, поэтому столбцы пронумерованы.</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Из файла…</translation>
    </message>
    <message>
        <source>From experts&apos; grades to a classifier that you can defend.</source>
        <translation>От оценок экспертов — к классификатору, который можно обосновать.</translation>
    </message>
    <message>
        <source>From reading a measurement to sending its gate: 99% take no longer. The median is {median} ms and the longest {longest} ms.</source>
        <translation>От приёма измерения до отправки номера заслонки: 99% укладываются в это время. Медиана — {median} мс, максимум — {longest} мс.</translation>
    </message>
    <message>
        <source>From the clearest sample</source>
        <translation>Из самого типичного образца</translation>
    </message>
    <message>
        <source>From {low} to {high}; by default {default}.</source>
        <translation>От {low} до {high}; по умолчанию {default}.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Коэффициент</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Заслонка</translation>
    </message>
    <message>
        <source>Gate 0 (re-inspect)</source>
        <translation>Заслонка 0 (на осмотр)</translation>
    </message>
    <message>
        <source>Gate {gate}, {bin}: {objects}</source>
        <translation>Заслонка {gate}, {bin}: {objects}</translation>
    </message>
    <message>
        <source>Gate {number}</source>
        <translation>Заслонка {number}</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Заслонки</translation>
    </message>
    <message>
        <source>Gates armed</source>
        <translation>Заслонки включены</translation>
    </message>
    <message>
        <source>General methods</source>
        <translation>Общие методы</translation>
    </message>
    <message>
        <source>Give a ruling</source>
        <translation>Вынести решение</translation>
    </message>
    <message>
        <source>Give a table with a row a sample and a column an expert.</source>
        <translation>Нужна таблица: строка на образец, столбец на эксперта.</translation>
    </message>
    <message>
        <source>Give at least one edge, all between {low} and {high}.</source>
        <translation>Задайте хотя бы одну границу; все они должны быть между {low} и {high}.</translation>
    </message>
    <message>
        <source>Give each feature a cost, to see which sensors are worth buying.</source>
        <translation>Задайте стоимость каждого признака, чтобы увидеть, какие датчики стоит покупать.</translation>
    </message>
    <message>
        <source>Give each sample its own id or, if each row is a vote, name the experts.</source>
        <translation>Дайте каждому образцу свой ID или, если каждая строка — голос, укажите экспертов.</translation>
    </message>
    <message>
        <source>Give the distance in metres and the speed in metres a second.</source>
        <translation>Укажите расстояние в метрах, а скорость — в метрах в секунду.</translation>
    </message>
    <message>
        <source>Give the ruling</source>
        <translation>Вынести решение</translation>
    </message>
    <message>
        <source>Go to the devices</source>
        <translation>Перейти к устройствам</translation>
    </message>
    <message>
        <source>Go to the samples</source>
        <translation>Перейти к образцам</translation>
    </message>
    <message>
        <source>Good parts rejected, of the decisions on good parts.</source>
        <translation>Доля забракованных среди решений по годным объектам.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Сорт</translation>
    </message>
    <message>
        <source>Grade a table</source>
        <translation>Оценить таблицу</translation>
    </message>
    <message>
        <source>Grade a table…</source>
        <translation>Оценить таблицу…</translation>
    </message>
    <message>
        <source>Grade every object, but send all to the safe gate.</source>
        <translation>Определять сорт каждого объекта, но всё отправлять в безопасный выход.</translation>
    </message>
    <message>
        <source>Grade number {number} has no name.</source>
        <translation>У сорта № {number} нет названия.</translation>
    </message>
    <message>
        <source>Grade pictures</source>
        <translation>Оценить фото</translation>
    </message>
    <message>
        <source>Grade with a saved &amp;model…</source>
        <translation>Оценить сохранённой &amp;моделью…</translation>
    </message>
    <message>
        <source>Grade with a saved model…</source>
        <translation>Оценить сохранённой моделью…</translation>
    </message>
    <message>
        <source>Grade {grade} has a row but no column of that name.</source>
        <translation>У сорта {grade} есть строка, но нет одноимённого столбца.</translation>
    </message>
    <message>
        <source>Grade {grade} is named twice.</source>
        <translation>Сорт {grade} указан дважды.</translation>
    </message>
    <message>
        <source>GradeStudio model</source>
        <translation>Модель GradeStudio</translation>
    </message>
    <message>
        <source>GradeStudio project</source>
        <translation>Проект GradeStudio</translation>
    </message>
    <message>
        <source>Graded samples vote on each feature; the data decides what each is worth.</source>
        <translation>Оценённые образцы голосуют по каждому признаку; вес признака определяют данные.</translation>
    </message>
    <message>
        <source>Graded samples vote on each feature; the largest mean vote wins.</source>
        <translation>Оценённые образцы голосуют по каждому признаку; побеждает наибольший средний голос.</translation>
    </message>
    <message>
        <source>Graded samples vote on sets of features at once. For small tables.</source>
        <translation>Оценённые образцы голосуют сразу по множествам признаков. Для небольших таблиц.</translation>
    </message>
    <message>
        <source>Grader</source>
        <translation>Участник</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Сорта</translation>
    </message>
    <message>
        <source>Grades must be whole numbers from -1 to {n}.</source>
        <translation>Сорта должны быть целыми числами от -1 до {n}.</translation>
    </message>
    <message>
        <source>Grades that count</source>
        <translation>Учитываемые сорта</translation>
    </message>
    <message>
        <source>Grades to gates</source>
        <translation>Сорта по заслонкам</translation>
    </message>
    <message>
        <source>Grades, best first</source>
        <translation>Сорта, начиная с лучшего</translation>
    </message>
    <message>
        <source>Grade||tab</source>
        <translation>Оценка</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>Оценка</translation>
    </message>
    <message>
        <source>Grading methods</source>
        <translation>Методы определения сорта</translation>
    </message>
    <message>
        <source>Grading report</source>
        <translation>Отчёт об оценке качества</translation>
    </message>
    <message>
        <source>Grading {file}</source>
        <translation>Оценка {file}</translation>
    </message>
    <message>
        <source>Grey bands are banned.</source>
        <translation>Серые полосы запрещены.</translation>
    </message>
    <message>
        <source>Grey features are not in this subset, but some folds chose them. Features that measure much the same take turns.</source>
        <translation>Серые признаки не входят в этот набор, но выбраны в некоторых блоках. Близкие по смыслу признаки заменяют друг друга.</translation>
    </message>
    <message>
        <source>Grey zone ±</source>
        <translation>Серая зона ±</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Guide values</source>
        <translation>Нормативы</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC1</source>
        <translation>AC1 Гвета</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC2</source>
        <translation>AC2 Гвета</translation>
    </message>
    <message>
        <source>Have known references at hand, and press “Calibrate…”.</source>
        <translation>Приготовьте эталоны и нажмите «Калибровать…».</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Строка заголовка</translation>
    </message>
    <message>
        <source>Hexadecimal</source>
        <translation>HEX</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрытый</translation>
    </message>
    <message>
        <source>Hidden reference samples</source>
        <translation>Скрытые эталоны</translation>
    </message>
    <message>
        <source>Hidden repeats</source>
        <translation>Скрытые повторы</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>Скрытых нейронов</translation>
    </message>
    <message>
        <source>High</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Максимум</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Holding register</source>
        <translation>Регистр хранения</translation>
    </message>
    <message>
        <source>How alike the experts rank the samples, from 0 to 1.</source>
        <translation>Насколько сходно эксперты ранжируют образцы, от 0 до 1.</translation>
    </message>
    <message>
        <source>How far the feature puts the score of “{given}” ahead of “{rival}”</source>
        <translation>Насколько признак выводит «{given}» вперёд по сравнению с «{rival}»</translation>
    </message>
    <message>
        <source>How many must be measured: the most that any fold&apos;s model needed.</source>
        <translation>Сколько нужно измерять: максимум по моделям всех блоков.</translation>
    </message>
    <message>
        <source>How much higher the sensors read after each 1,000 objects.</source>
        <translation>Насколько растут показания датчиков за каждую 1000 объектов.</translation>
    </message>
    <message>
        <source>How much the feature&apos;s votes count. It is learned from the data.</source>
        <translation>Сколько весят голоса по этому признаку. Определяется по данным.</translation>
    </message>
    <message>
        <source>How much worse than the reference, or else the others&apos; mean, they grade.</source>
        <translation>Насколько оценки ниже эталона, а без него — среднего остальных.</translation>
    </message>
    <message>
        <source>How often each feature was chosen</source>
        <translation>Как часто выбирался каждый признак</translation>
    </message>
    <message>
        <source>How often two trials of one sample get the same grade.</source>
        <translation>Как часто две попытки по одному образцу дают один сорт.</translation>
    </message>
    <message>
        <source>How strongly the votes back the grade. It is the sample&apos;s weight in training.</source>
        <translation>Насколько голоса подтверждают сорт. Это вес образца при обучении.</translation>
    </message>
    <message>
        <source>How the file is read</source>
        <translation>Как читать файл</translation>
    </message>
    <message>
        <source>How to reproduce this</source>
        <translation>Как это воспроизвести</translation>
    </message>
    <message>
        <source>How to test</source>
        <translation>Способ проверки</translation>
    </message>
    <message>
        <source>How well this grade is told from all the others.</source>
        <translation>Насколько хорошо этот сорт отличают от остальных.</translation>
    </message>
    <message>
        <source>I will put them in order, best first</source>
        <translation>Задать порядок, начиная с лучшего</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>If known, for the bias</source>
        <translation>Если известно, для смещения</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импортировать</translation>
    </message>
    <message>
        <source>Import a folder of &amp;pictures…</source>
        <translation>Импорт папки с &amp;фото…</translation>
    </message>
    <message>
        <source>Import a folder of pictures</source>
        <translation>Импорт папки с фото</translation>
    </message>
    <message>
        <source>Import a folder of pictures…</source>
        <translation>Импорт папки с фото…</translation>
    </message>
    <message>
        <source>Import a table</source>
        <translation>Импорт таблицы</translation>
    </message>
    <message>
        <source>Import a table with a column for each expert, or with one vote a row.</source>
        <translation>Импортируйте таблицу со столбцом на каждого эксперта или с одним голосом в строке.</translation>
    </message>
    <message>
        <source>Import a table…</source>
        <translation>Импорт таблицы…</translation>
    </message>
    <message>
        <source>Import from the clip&amp;board</source>
        <translation>Импорт из &amp;буфера обмена</translation>
    </message>
    <message>
        <source>Import pictures…</source>
        <translation>Импорт фото…</translation>
    </message>
    <message>
        <source>Import votes…</source>
        <translation>Импорт голосов…</translation>
    </message>
    <message>
        <source>Import {file}</source>
        <translation>Импорт {file}</translation>
    </message>
    <message>
        <source>Importing {file}</source>
        <translation>Импорт {file}</translation>
    </message>
    <message>
        <source>In F, recall counts β times as much as precision.</source>
        <translation>В F полнота весит в β раз больше чистоты.</translation>
    </message>
    <message>
        <source>In columns</source>
        <translation>В столбцах</translation>
    </message>
    <message>
        <source>In no order: {grades}</source>
        <translation>Без порядка: {grades}</translation>
    </message>
    <message>
        <source>In sum they do not favour “{grade}”: its learned bias decides.</source>
        <translation>В сумме они не за «{grade}»: решает подобранное смещение.</translation>
    </message>
    <message>
        <source>In the subset</source>
        <translation>В наборе</translation>
    </message>
    <message>
        <source>In {file}, {column} may mean any of {names}.</source>
        <translation>В {file} имя {column} может означать любой из столбцов: {names}.</translation>
    </message>
    <message>
        <source>In “{column}”, the model never saw {values}, and counts them as missing.</source>
        <translation>В столбце «{column}» модель не встречала {values} и считает их пропусками.</translation>
    </message>
    <message>
        <source>Incoming features</source>
        <translation>Признаки на входе</translation>
    </message>
    <message>
        <source>Incoming mix and prices</source>
        <translation>Состав на входе и цены</translation>
    </message>
    <message>
        <source>Incoming, %</source>
        <translation>На входе, %</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Не завершено</translation>
    </message>
    <message>
        <source>Input register</source>
        <translation>Входной регистр</translation>
    </message>
    <message>
        <source>Interrupted: the program was killed after {seconds} s, and up to the last second of this lot&apos;s log is missing.</source>
        <translation>Прервано: программа аварийно завершилась через {seconds} с; в журнале партии может не хватать последней секунды.</translation>
    </message>
    <message numerus="yes">
        <source>Into {n} equally full grades</source>
        <translation>
            <numerusform>На {n} равный сорт</numerusform>
            <numerusform>На {n} равных по числу образцов сорта</numerusform>
            <numerusform>На {n} равных по числу образцов сортов</numerusform>
        </translation>
    </message>
    <message>
        <source>It answers with exception {code}.</source>
        <translation>Устройство отвечает исключением {code}.</translation>
    </message>
    <message>
        <source>It follows from the votes. Change a vote to change it.</source>
        <translation>Вычисляется по голосам. Чтобы изменить значение, измените голос.</translation>
    </message>
    <message>
        <source>It follows the votes for “{name}”, which stay as given.</source>
        <translation>Вычисляется по голосам за «{name}», которые остаются как есть.</translation>
    </message>
    <message>
        <source>It has no such address. Addresses count from 0, so try one less.</source>
        <translation>Такого адреса нет. Адреса отсчитываются от 0: попробуйте на единицу меньше.</translation>
    </message>
    <message>
        <source>It has no such area. Try input in place of holding registers, or the reverse.</source>
        <translation>Такой области нет. Попробуйте входные регистры вместо регистров хранения или наоборот.</translation>
    </message>
    <message>
        <source>It is better on {grades}.</source>
        <translation>Он лучше на сортах: {grades}.</translation>
    </message>
    <message>
        <source>It is busy.</source>
        <translation>Устройство занято.</translation>
    </message>
    <message>
        <source>It is not a number.</source>
        <translation>Это не число.</translation>
    </message>
    <message>
        <source>It is worse on {grades}.</source>
        <translation>Он хуже на сортах: {grades}.</translation>
    </message>
    <message numerus="yes">
        <source>It joins {n} samples of the project.</source>
        <translation>
            <numerusform>Дополнит {n} образец проекта.</numerusform>
            <numerusform>Дополнит {n} образца проекта.</numerusform>
            <numerusform>Дополнит {n} образцов проекта.</numerusform>
        </translation>
    </message>
    <message>
        <source>It learned from pictures, so it can grade a folder of new ones.</source>
        <translation>Модель обучена на фото, поэтому может оценить папку с новыми.</translation>
    </message>
    <message>
        <source>It looks for</source>
        <translation>Что ищет</translation>
    </message>
    <message>
        <source>It needs both precision and recall.</source>
        <translation>Нужны и чистота, и полнота.</translation>
    </message>
    <message>
        <source>It refuses to read that many at once.</source>
        <translation>Устройство не читает столько за один раз.</translation>
    </message>
    <message>
        <source>It reports a failure of its own.</source>
        <translation>Устройство сообщает о внутреннем сбое.</translation>
    </message>
    <message>
        <source>It seeks the best confidences, which can cost a few hits.</source>
        <translation>Он ищет лучшие уверенности, что может стоить нескольких верных ответов.</translation>
    </message>
    <message>
        <source>It starts from the formula, and counts doubtful samples for less.</source>
        <translation>Он начинает с формулы и даёт сомнительным образцам меньший вес.</translation>
    </message>
    <message>
        <source>It stays high when one grade dominates.</source>
        <translation>Не падает, когда преобладает один сорт.</translation>
    </message>
    <message>
        <source>It suits panels with gaps.</source>
        <translation>Подходит для данных с пропусками.</translation>
    </message>
    <message>
        <source>It types into the Capture view. Several channels are measured in turn.</source>
        <translation>Вводит значения на странице «Замер». Несколько каналов измеряются по очереди.</translation>
    </message>
    <message>
        <source>It will be valid until {date}.</source>
        <translation>Будет действовать до {date}.</translation>
    </message>
    <message>
        <source>It will take a few seconds.</source>
        <translation>Это займёт несколько секунд.</translation>
    </message>
    <message numerus="yes">
        <source>It will take about {n} hours.</source>
        <translation>
            <numerusform>Это займёт примерно {n} час.</numerusform>
            <numerusform>Это займёт примерно {n} часа.</numerusform>
            <numerusform>Это займёт примерно {n} часов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will take about {n} minutes.</source>
        <translation>
            <numerusform>Это займёт примерно {n} минуту.</numerusform>
            <numerusform>Это займёт примерно {n} минуты.</numerusform>
            <numerusform>Это займёт примерно {n} минут.</numerusform>
        </translation>
    </message>
    <message>
        <source>It will take under a minute.</source>
        <translation>Это займёт меньше минуты.</translation>
    </message>
    <message>
        <source>It would be {file}</source>
        <translation>Ожидался файл {file}</translation>
    </message>
    <message>
        <source>Italian wines</source>
        <translation>Итальянские вина</translation>
    </message>
    <message>
        <source>Its confusion matrix</source>
        <translation>Её матрица ошибок</translation>
    </message>
    <message>
        <source>Its own grade&apos;s mean vote less the best other, before any removal. Above 0, it became unrecognised only when others had gone.</source>
        <translation>Средний голос за свой сорт минус лучший из чужих, до удалений. Больше 0 — образец перестал распознаваться лишь после удаления других.</translation>
    </message>
    <message>
        <source>Judged by</source>
        <translation>Оценивает</translation>
    </message>
    <message>
        <source>Judged by {models}, trained without the sample. The models may be the ones who are wrong: regrading is blind, and only the experts&apos; votes change a grade.</source>
        <translation>По мнению моделей, обученных без этого образца: {models}. Ошибаться могут и сами модели: переоценка идёт вслепую, а сорт меняют только голоса экспертов.</translation>
    </message>
    <message>
        <source>Junk and half a line</source>
        <translation>Мусор и обрывок строки</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Каппа</translation>
    </message>
    <message>
        <source>Kappa with each miss weighted by its steps on the scale.</source>
        <translation>Каппа, где вес промаха — число ступеней шкалы.</translation>
    </message>
    <message>
        <source>Kappa with each miss weighted by the square of its steps on the scale.</source>
        <translation>Каппа, где вес промаха — квадрат числа ступеней шкалы.</translation>
    </message>
    <message>
        <source>Keep it as a run, whose model can be compared, saved and deployed</source>
        <translation>Сохранить как прогон, модель которого можно сравнить, сохранить и внедрить</translation>
    </message>
    <message>
        <source>Keep the selected vote</source>
        <translation>Оставить выбранный голос</translation>
    </message>
    <message>
        <source>Keep this away from the experts.</source>
        <translation>Не показывайте этот лист экспертам.</translation>
    </message>
    <message>
        <source>Keep this feature&apos;s ε through dragging, tuning and resetting</source>
        <translation>Не менять ε этого признака при перетаскивании, подборе и сбросе</translation>
    </message>
    <message>
        <source>Keep this recipe as a run with a model, to compare and deploy</source>
        <translation>Сохранить эту схему как прогон с моделью для сравнения и внедрения</translation>
    </message>
    <message>
        <source>Kendall&apos;s W</source>
        <translation>W Кендалла</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Оставлен</translation>
    </message>
    <message>
        <source>Kept, but not learned from.</source>
        <translation>Хранится, но в обучении не участвует.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Key: {round}</source>
        <translation>Ключ: {round}</translation>
    </message>
    <message>
        <source>Key…</source>
        <translation>Ключ…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Kind of lot</source>
        <translation>Вид партии</translation>
    </message>
    <message>
        <source>Known against bin</source>
        <translation>Сорт и бункер</translation>
    </message>
    <message>
        <source>Known grade</source>
        <translation>Известный сорт</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha</source>
        <translation>Альфа Криппендорфа</translation>
    </message>
    <message>
        <source>Lag (ms)</source>
        <translation>Отклик, мс</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Largest share</source>
        <translation>Наибольшая доля</translation>
    </message>
    <message>
        <source>Largest subset</source>
        <translation>Наибольший набор</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Опоздания</translation>
    </message>
    <message>
        <source>Latency, ms</source>
        <translation>Задержка, мс</translation>
    </message>
    <message>
        <source>Later (Space)</source>
        <translation>Позже (Пробел)</translation>
    </message>
    <message>
        <source>Later votes are confirmed less often.</source>
        <translation>Поздние голоса реже верны.</translation>
    </message>
    <message>
        <source>Later votes are confirmed more often.</source>
        <translation>Поздние голоса чаще верны.</translation>
    </message>
    <message>
        <source>Later votes are stricter.</source>
        <translation>Поздние голоса строже.</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Перевес</translation>
    </message>
    <message>
        <source>Leader on the same</source>
        <translation>Лидер на тех же</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Лидеры</translation>
    </message>
    <message>
        <source>Learn the consensus</source>
        <translation>Обучать по консенсусу</translation>
    </message>
    <message>
        <source>Learn the reference</source>
        <translation>Обучать по эталону</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>Обучаемый</translation>
    </message>
    <message>
        <source>Learned from</source>
        <translation>Основа обучения</translation>
    </message>
    <message>
        <source>Learned, with features</source>
        <translation>Обучаемый, с признаками</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Кривая обучения</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Скорость обучения</translation>
    </message>
    <message>
        <source>Learns from the votes how each expert errs, and needs no ratings. Its confidence runs high where experts err alike.</source>
        <translation>Узнаёт по голосам, как ошибается каждый эксперт; рейтинги не нужны. Уверенность завышена, если эксперты ошибаются одинаково.</translation>
    </message>
    <message>
        <source>Leave the booth (Esc)</source>
        <translation>Выйти из кабины (Esc)</translation>
    </message>
    <message>
        <source>Leave this feature&apos;s ε to the program again</source>
        <translation>Снова доверить ε этого признака программе</translation>
    </message>
    <message numerus="yes">
        <source>Leave {n} cells out</source>
        <translation>
            <numerusform>Пропустить {n} ячейку</numerusform>
            <numerusform>Пропустить {n} ячейки</numerusform>
            <numerusform>Пропустить {n} ячеек</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave-one-out accuracy if this ε alone changed. The ring marks the best value tried. Click or drag to set ε.</source>
        <translation>Точность скользящего контроля, если менять только этот ε. Кольцо — лучшее из опробованных значений. Задайте ε щелчком или перетаскиванием.</translation>
    </message>
    <message>
        <source>Leave-one-out confusion matrix</source>
        <translation>Матрица ошибок скользящего контроля</translation>
    </message>
    <message>
        <source>Leave-one-out, optimistic</source>
        <translation>Скользящий контроль, завышено</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Стало</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Left out a second table in {cells}. Pick that range to read it.</source>
        <translation>Вторая таблица в {cells} пропущена. Чтобы прочитать её, укажите этот диапазон.</translation>
    </message>
    <message>
        <source>Left out as constant or empty: {names}.</source>
        <translation>Пропущены как постоянные или пустые: {names}.</translation>
    </message>
    <message numerus="yes">
        <source>Left out {n} blank rows (rows {rows}).</source>
        <translation>
            <numerusform>Пропущена {n} пустая строка ({rows}).</numerusform>
            <numerusform>Пропущены {n} пустые строки ({rows}).</numerusform>
            <numerusform>Пропущено {n} пустых строк ({rows}).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out {n} rows above the table (rows {rows}), starting with {text}.</source>
        <translation>
            <numerusform>Над таблицей пропущена {n} строка ({rows}), начиная с {text}.</numerusform>
            <numerusform>Над таблицей пропущены {n} строки ({rows}), начиная с {text}.</numerusform>
            <numerusform>Над таблицей пропущено {n} строк ({rows}), начиная с {text}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out {n} summaries, notes or repeated headers (rows {rows}), starting with {text}.</source>
        <translation>
            <numerusform>Пропущена {n} строка итогов, примечаний или повторных заголовков ({rows}), начиная с {text}.</numerusform>
            <numerusform>Пропущены {n} строки итогов, примечаний или повторных заголовков ({rows}), начиная с {text}.</numerusform>
            <numerusform>Пропущено {n} строк итогов, примечаний или повторных заголовков ({rows}), начиная с {text}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out: {cell}</source>
        <translation>Пропущено: {cell}</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Лифт</translation>
    </message>
    <message>
        <source>Lift one piece off, put it back and measure, {count} times.</source>
        <translation>Снимите объект, положите обратно и измерьте. Число повторов: {count}.</translation>
    </message>
    <message>
        <source>Like WV, but doubt favours the commoner grade.</source>
        <translation>Как WV, но сомнение — в пользу более частого сорта.</translation>
    </message>
    <message>
        <source>Like WV, but nearer grades count for more.</source>
        <translation>Как WV, но ближние сорта весят больше.</translation>
    </message>
    <message>
        <source>Likely mislabelled</source>
        <translation>Вероятные ошибки разметки</translation>
    </message>
    <message>
        <source>Likely mislabelled samples</source>
        <translation>Образцы с вероятной ошибкой разметки</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Допуски</translation>
    </message>
    <message>
        <source>Limits hold only at this mix. Blank grades share the rest as samples do.</source>
        <translation>Допуски действуют только при этом составе. Остаток делится между незаполненными сортами как в образцах.</translation>
    </message>
    <message>
        <source>Linear discriminant</source>
        <translation>Линейный дискриминант</translation>
    </message>
    <message>
        <source>Linear kappa</source>
        <translation>Линейная каппа</translation>
    </message>
    <message>
        <source>Lines of JSON</source>
        <translation>Строки JSON</translation>
    </message>
    <message>
        <source>Lines of label:value</source>
        <translation>Строки «имя:значение»</translation>
    </message>
    <message>
        <source>Lines of numbers (CSV)</source>
        <translation>Строки чисел (CSV)</translation>
    </message>
    <message>
        <source>Lines such as 152.3,71.2. Nothing is sent.</source>
        <translation>Строки вида 152.3,71.2. Ничего не отправляется.</translation>
    </message>
    <message>
        <source>Lines such as mass:152.3 size:71.2, as for the Arduino plotter. Nothing is sent.</source>
        <translation>Строки вида mass:152.3 size:71.2, как для плоттера Arduino. Ничего не отправляется.</translation>
    </message>
    <message>
        <source>Lines with a bad checksum or junk: {bad}; lines lost: {lost}. Check the cable.</source>
        <translation>Строк с неверной контрольной суммой или мусором: {bad}; потеряно строк: {lost}. Проверьте кабель.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Список</translation>
    </message>
    <message>
        <source>Live traces</source>
        <translation>Графики сигналов</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Закрепить</translation>
    </message>
    <message>
        <source>Lock the exposure. Measure with the lens capped, then the white tile.</source>
        <translation>Зафиксируйте экспозицию. Измерьте с закрытым объективом, затем белую пластину.</translation>
    </message>
    <message>
        <source>Lock this lot</source>
        <translation>Отложить партию</translation>
    </message>
    <message>
        <source>Lock ε of “{feature}”</source>
        <translation>Закрепить ε для «{feature}»</translation>
    </message>
    <message>
        <source>Lock “{lot}”</source>
        <translation>Отложить «{lot}»</translation>
    </message>
    <message>
        <source>Locked.</source>
        <translation>Закреплено.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Логистическая регрессия</translation>
    </message>
    <message>
        <source>Longer side, at most</source>
        <translation>Длинная сторона, не более</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Нет связи</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>Партия</translation>
    </message>
    <message>
        <source>Lot verdict</source>
        <translation>Вердикт по партии</translation>
    </message>
    <message>
        <source>Lot {number}</source>
        <translation>Партия {number}</translation>
    </message>
    <message>
        <source>Lots are in “{name}”</source>
        <translation>Партии — в «{name}»</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>От</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Минимум</translation>
    </message>
    <message>
        <source>Lowest recall: “{grade}”</source>
        <translation>Мин. полнота: «{grade}»</translation>
    </message>
    <message>
        <source>Macro average</source>
        <translation>Макросреднее</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Большинство</translation>
    </message>
    <message>
        <source>Make this the limit</source>
        <translation>Сделать допуском</translation>
    </message>
    <message>
        <source>Making folds</source>
        <translation>Разбиение на блоки</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Many decision trees vote. It finds features that only matter together.</source>
        <translation>Голосует множество деревьев решений. Находит признаки, важные лишь в сочетании.</translation>
    </message>
    <message>
        <source>Map a removed grade</source>
        <translation>Сопоставить удалённый сорт</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Отступ</translation>
    </message>
    <message>
        <source>Marginal</source>
        <translation>На грани</translation>
    </message>
    <message>
        <source>Mass, kg</source>
        <translation>Масса, кг</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Совпало</translation>
    </message>
    <message>
        <source>Matched, %</source>
        <translation>Совпало, %</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Совпадения</translation>
    </message>
    <message>
        <source>Matches no sample</source>
        <translation>Образец не найден</translation>
    </message>
    <message>
        <source>Matching the samples</source>
        <translation>Сопоставление образцов</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Матрица</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Среднее</translation>
    </message>
    <message>
        <source>Mean less true value.</source>
        <translation>Среднее минус истинное значение.</translation>
    </message>
    <message>
        <source>Mean of the experts</source>
        <translation>Среднее по экспертам</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>Средний ранг</translation>
    </message>
    <message>
        <source>Mean spectrum of each grade</source>
        <translation>Средний спектр каждого сорта</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Смысл</translation>
    </message>
    <message>
        <source>Means over repeats.</source>
        <translation>Средние по повторам.</translation>
    </message>
    <message>
        <source>Measure a sample while grading</source>
        <translation>Измерить образец при оценке</translation>
    </message>
    <message>
        <source>Measure a second, different reference for {name}.</source>
        <translation>Измерьте для канала {name} второй, другой эталон.</translation>
    </message>
    <message>
        <source>Measure colour, size, shape and texture</source>
        <translation>Измерить цвет, размер, форму и текстуру</translation>
    </message>
    <message>
        <source>Measure dark</source>
        <translation>Измерить тёмный</translation>
    </message>
    <message>
        <source>Measure each piece as it is graded</source>
        <translation>Измерять каждый объект при оценке</translation>
    </message>
    <message>
        <source>Measure now (F4)</source>
        <translation>Измерить (F4)</translation>
    </message>
    <message>
        <source>Measure one pass</source>
        <translation>Измерить один проход</translation>
    </message>
    <message>
        <source>Measure reference</source>
        <translation>Измерить эталон</translation>
    </message>
    <message>
        <source>Measure the check piece</source>
        <translation>Измерить контрольный объект</translation>
    </message>
    <message>
        <source>Measure the features</source>
        <translation>Оценить признаки</translation>
    </message>
    <message>
        <source>Measure the passes</source>
        <translation>Измерить проходы</translation>
    </message>
    <message>
        <source>Measure the pictures</source>
        <translation>Измерить фото</translation>
    </message>
    <message>
        <source>Measure the piece with {name}.</source>
        <translation>{name}: измерьте объект.</translation>
    </message>
    <message>
        <source>Measure three or more references that bracket the limits between grades.</source>
        <translation>Измерьте не менее трёх эталонов, охватывающих границы между сортами.</translation>
    </message>
    <message>
        <source>Measure white</source>
        <translation>Измерить белый</translation>
    </message>
    <message>
        <source>Measure with nothing in place, then a reference above your largest piece.</source>
        <translation>Измерьте без объекта, затем эталон больше самого крупного объекта.</translation>
    </message>
    <message>
        <source>Measure zero</source>
        <translation>Измерить ноль</translation>
    </message>
    <message numerus="yes">
        <source>Measured {n} pictures.</source>
        <translation>
            <numerusform>Измерено {n} фото.</numerusform>
            <numerusform>Измерено {n} фото.</numerusform>
            <numerusform>Измерено {n} фото.</numerusform>
        </translation>
    </message>
    <message>
        <source>Measuring agreement</source>
        <translation>Расчёт согласованности</translation>
    </message>
    <message>
        <source>Measuring the features</source>
        <translation>Оценка признаков</translation>
    </message>
    <message>
        <source>Measuring the pictures</source>
        <translation>Измерение фото</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Медиана</translation>
    </message>
    <message>
        <source>Median of the experts</source>
        <translation>Медиана по экспертам</translation>
    </message>
    <message>
        <source>Merge for analysis</source>
        <translation>Объединить</translation>
    </message>
    <message>
        <source>Merge grades</source>
        <translation>Объединить сорта</translation>
    </message>
    <message>
        <source>Merge station files</source>
        <translation>Собрать файлы станций</translation>
    </message>
    <message>
        <source>Merge station files…</source>
        <translation>Собрать файлы станций…</translation>
    </message>
    <message numerus="yes">
        <source>Merge {n} station files</source>
        <translation>
            <numerusform>Объединить {n} файл станций</numerusform>
            <numerusform>Объединить {n} файла станций</numerusform>
            <numerusform>Объединить {n} файлов станций</numerusform>
        </translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Объединение</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>Methods of consensus</source>
        <translation>Методы консенсуса</translation>
    </message>
    <message>
        <source>Micro average</source>
        <translation>Микросреднее</translation>
    </message>
    <message>
        <source>Mislabelled</source>
        <translation>Ошибки разметки</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Пропуски</translation>
    </message>
    <message>
        <source>Misses at most, %</source>
        <translation>Пропуски до, %</translation>
    </message>
    <message>
        <source>Modbus RTU</source>
        <translation>Modbus RTU</translation>
    </message>
    <message>
        <source>Modbus map</source>
        <translation>Карта Modbus</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Model&apos;s SHA-256</source>
        <translation>SHA-256 модели</translation>
    </message>
    <message>
        <source>Model: {model}. {expert}: {right}. Votes: {count}.</source>
        <translation>Модель: {model}. {expert}: {right}. Голосов: {count}.</translation>
    </message>
    <message>
        <source>Models had been tried on this lot before it was locked.</source>
        <translation>Модели проверялись на этой партии ещё до того, как её отложили.</translation>
    </message>
    <message>
        <source>More grading would hardly help this classifier: the curve has levelled off.</source>
        <translation>Новые оценки вряд ли помогут этому классификатору: кривая вышла на плато.</translation>
    </message>
    <message>
        <source>More grading would probably help: the curve is still rising.</source>
        <translation>Новые оценки, вероятно, помогут: кривая ещё растёт.</translation>
    </message>
    <message>
        <source>More than {limit} cells of column “{column}” are no scores of its range, such as “{value}” in row {row}. Check the range and the column&apos;s role.</source>
        <translation>В столбце «{column}» слишком много ячеек (более {limit}) не с баллами его диапазона, например «{value}» в строке {row}. Проверьте диапазон и роль столбца.</translation>
    </message>
    <message>
        <source>Most alike graded samples</source>
        <translation>Самые похожие оценённые образцы</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Name one of the project&apos;s sorters: {names}.</source>
        <translation>Укажите один из сортировщиков проекта: {names}.</translation>
    </message>
    <message>
        <source>Name the attributes either in one column or in the headers, not both.</source>
        <translation>Укажите показатели либо в одном столбце, либо в заголовках, но не там и там.</translation>
    </message>
    <message>
        <source>Name what the gauge measures, with its unit: diameter (mm).</source>
        <translation>Укажите, что измеряет прибор, и единицу: диаметр (мм).</translation>
    </message>
    <message>
        <source>Names the sample. Tables are joined on it.</source>
        <translation>Обозначает образец. По нему объединяются таблицы.</translation>
    </message>
    <message>
        <source>Nearer the top left is better. The dotted line is chance.</source>
        <translation>Чем ближе к левому верхнему углу, тем лучше. Пунктир — случайный выбор.</translation>
    </message>
    <message>
        <source>Nearer the top right is better. The dotted line is the grade&apos;s share.</source>
        <translation>Чем ближе к правому верхнему углу, тем лучше. Пунктир — доля сорта.</translation>
    </message>
    <message>
        <source>Nearest grade mean</source>
        <translation>Ближайшее среднее</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>Ближайшие соседи</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Соседей</translation>
    </message>
    <message>
        <source>Neural network</source>
        <translation>Нейронная сеть</translation>
    </message>
    <message>
        <source>New grade</source>
        <translation>Новый сорт</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Новый проект</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>Новый проект…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Next (→)</source>
        <translation>Далее (→)</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>No alarm was raised.</source>
        <translation>Тревог не было.</translation>
    </message>
    <message>
        <source>No backup was made. {cause}</source>
        <translation>Резервная копия не создана. {cause}</translation>
    </message>
    <message>
        <source>No backups yet</source>
        <translation>Резервных копий пока нет</translation>
    </message>
    <message>
        <source>No check piece has verified the adjustment.</source>
        <translation>Настройка не проверена контрольным объектом.</translation>
    </message>
    <message>
        <source>No classifier is clearly better than the baseline, so none can question a grade.</source>
        <translation>Ни один классификатор явно не лучше базового уровня, поэтому оспорить сорт некому.</translation>
    </message>
    <message>
        <source>No clear drift over time.</source>
        <translation>Явного дрейфа со временем нет.</translation>
    </message>
    <message>
        <source>No column is the grade, so the samples start ungraded.</source>
        <translation>Столбца с сортом нет, поэтому образцы будут без оценок.</translation>
    </message>
    <message>
        <source>No column names the lots. Import one as a group or a note.</source>
        <translation>Нет столбца с партиями. Импортируйте его как группу или заметку.</translation>
    </message>
    <message>
        <source>No connected device fills a feature.</source>
        <translation>Ни одно подключённое устройство не заполняет признак.</translation>
    </message>
    <message>
        <source>No device has been calibrated yet.</source>
        <translation>Ни одно устройство ещё не откалибровано.</translation>
    </message>
    <message>
        <source>No device is connected</source>
        <translation>Нет подключённых устройств</translation>
    </message>
    <message>
        <source>No devices yet</source>
        <translation>Устройств пока нет</translation>
    </message>
    <message>
        <source>No dispute is open.</source>
        <translation>Нерешённых разногласий нет.</translation>
    </message>
    <message>
        <source>No disputes</source>
        <translation>Разногласий нет</translation>
    </message>
    <message>
        <source>No expert clearly stands out from the panel.</source>
        <translation>Никто из экспертов явно не выделяется.</translation>
    </message>
    <message>
        <source>No expert tells any two samples apart.</source>
        <translation>Ни один эксперт не различает образцы.</translation>
    </message>
    <message>
        <source>No feature can be spared: {right} right.</source>
        <translation>Лишних признаков нет: верно {right}.</translation>
    </message>
    <message>
        <source>No feature can be used: each is empty or the same in all samples.</source>
        <translation>Нет пригодных признаков: каждый пуст или одинаков у всех образцов.</translation>
    </message>
    <message>
        <source>No feature in use has an ε.</source>
        <translation>У используемых признаков нет ε.</translation>
    </message>
    <message>
        <source>No file is named after a sample. Add --add to make new samples.</source>
        <translation>Ни один файл не назван по образцу. Чтобы создать новые образцы, добавьте --add.</translation>
    </message>
    <message>
        <source>No grade</source>
        <translation>Без сорта</translation>
    </message>
    <message>
        <source>No grade has the key {key}.</source>
        <translation>Клавише {key} не назначен сорт.</translation>
    </message>
    <message>
        <source>No grade is worse than “{grade}”, so it needs no limit.</source>
        <translation>Сорта хуже «{grade}» нет, поэтому допуск ему не нужен.</translation>
    </message>
    <message>
        <source>No grade matches “{text}”.</source>
        <translation>Нет сорта, подходящего под «{text}».</translation>
    </message>
    <message>
        <source>No graded sample has a reference.</source>
        <translation>Ни у одного оценённого образца нет эталона.</translation>
    </message>
    <message>
        <source>No graded sample has a value of this feature, so it cannot vote.</source>
        <translation>Ни у одного оценённого образца нет значения этого признака, поэтому он не голосует.</translation>
    </message>
    <message>
        <source>No graded sample votes for it, so this grade is unsupported.</source>
        <translation>За него не голосует ни один оценённый образец, поэтому сорт не обоснован.</translation>
    </message>
    <message>
        <source>No grades yet</source>
        <translation>Сортов пока нет</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Без заголовка</translation>
    </message>
    <message>
        <source>No id of the table is in the project, so all its samples are new. The table&apos;s first is {new}; the project&apos;s is {old}.</source>
        <translation>Ни одного ID из таблицы нет в проекте, поэтому все её образцы новые. Первый в таблице — {new}, в проекте — {old}.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без ограничения</translation>
    </message>
    <message>
        <source>No lot has been sorted yet</source>
        <translation>Партии ещё не сортировались</translation>
    </message>
    <message>
        <source>No lot has been sorted yet.</source>
        <translation>Ни одна партия ещё не отсортирована.</translation>
    </message>
    <message>
        <source>No matrix was found. Give a row of counts for each true grade, best grade first.</source>
        <translation>Матрица не найдена. Введите строку количеств для каждого истинного сорта, начиная с лучшего.</translation>
    </message>
    <message>
        <source>No more of your votes are needed for now.</source>
        <translation>Больше ваших голосов пока не требуется.</translation>
    </message>
    <message>
        <source>No object has reached a gate.</source>
        <translation>До заслонок не дошёл ни один объект.</translation>
    </message>
    <message>
        <source>No picture lies in a subfolder, whose name would be its grade.</source>
        <translation>Нет фото в подпапках, имена которых задавали бы сорт.</translation>
    </message>
    <message>
        <source>No reference, other expert or repeat bears on this expert&apos;s votes.</source>
        <translation>Голоса этого эксперта не с чем сверить: нет ни эталона, ни других экспертов, ни повторов.</translation>
    </message>
    <message>
        <source>No row has a grade in both {actual} and {predicted}.</source>
        <translation>Нет строк, где сорт указан и в {actual}, и в {predicted}.</translation>
    </message>
    <message>
        <source>No sample can go to this bin.</source>
        <translation>В этот бункер не может попасть ни один образец.</translation>
    </message>
    <message>
        <source>No sample has a grade for “{name}” yet.</source>
        <translation>Пока ни у одного образца нет сорта по показателю «{name}».</translation>
    </message>
    <message>
        <source>No sample has both votes and a reference.</source>
        <translation>Нет образцов, у которых есть и голоса, и эталон.</translation>
    </message>
    <message>
        <source>No sample has more than one vote, so nothing tells how sure its grade is.</source>
        <translation>Ни у одного образца нет больше одного голоса, поэтому о надёжности сорта судить нельзя.</translation>
    </message>
    <message>
        <source>No sample has votes of two experts.</source>
        <translation>Нет образцов с голосами двух экспертов.</translation>
    </message>
    <message>
        <source>No sample in this comparison truly has another grade.</source>
        <translation>В этом сравнении нет образцов с другим истинным сортом.</translation>
    </message>
    <message>
        <source>No sample in this comparison truly has the grade.</source>
        <translation>В этом сравнении нет образцов с таким истинным сортом.</translation>
    </message>
    <message>
        <source>No sample is in this list.</source>
        <translation>В этом списке нет образцов.</translation>
    </message>
    <message>
        <source>No sample of the test lot has a grade yet.</source>
        <translation>Пока ни у одного образца тестовой партии нет сорта.</translation>
    </message>
    <message>
        <source>No samples yet</source>
        <translation>Образцов пока нет</translation>
    </message>
    <message>
        <source>No single grade shows a clear difference.</source>
        <translation>Ни по одному сорту явной разницы нет.</translation>
    </message>
    <message>
        <source>No subset has a cost yet</source>
        <translation>Стоимость наборов пока неизвестна</translation>
    </message>
    <message>
        <source>No test lot is locked.</source>
        <translation>Тестовая партия не отложена.</translation>
    </message>
    <message>
        <source>No tested sample is “{grade}”, so there is no curve.</source>
        <translation>Среди проверенных образцов нет сорта «{grade}», поэтому кривой нет.</translation>
    </message>
    <message>
        <source>No traffic yet</source>
        <translation>Обмена пока нет</translation>
    </message>
    <message>
        <source>No votes yet</source>
        <translation>Голосов пока нет</translation>
    </message>
    <message>
        <source>No votes yet. Add the experts below, or import their votes.</source>
        <translation>Голосов пока нет. Добавьте экспертов ниже или импортируйте их голоса.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Nobody else graded these samples.</source>
        <translation>Больше никто не оценивал эти образцы.</translation>
    </message>
    <message>
        <source>Nobody gave this grade.</source>
        <translation>Этот сорт никто не присвоил.</translation>
    </message>
    <message>
        <source>Nobody has begun.</source>
        <translation>Никто ещё не начал.</translation>
    </message>
    <message>
        <source>Noise, %</source>
        <translation>Шум, %</translation>
    </message>
    <message>
        <source>None of its features is left in the project.</source>
        <translation>В проекте не осталось ни одного из нужных признаков.</translation>
    </message>
    <message>
        <source>None was measured, so nothing confirms this version.</source>
        <translation>Не измерялся, поэтому эта версия ничем не подтверждена.</translation>
    </message>
    <message>
        <source>None: the objects were counted as they were sorted.</source>
        <translation>Нет: объекты подсчитаны по ходу сортировки.</translation>
    </message>
    <message>
        <source>None: these figures use no random numbers.</source>
        <translation>Нет: случайные числа в этих расчётах не используются.</translation>
    </message>
    <message>
        <source>Not calibrated: its readings are stored as they come.</source>
        <translation>Без калибровки: показания сохраняются как есть.</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Не подключено</translation>
    </message>
    <message>
        <source>Not connected. Nothing is opened or sent until you connect.</source>
        <translation>Не подключено. До подключения ничего не открывается и не отправляется.</translation>
    </message>
    <message>
        <source>Not imported.</source>
        <translation>Не импортируется.</translation>
    </message>
    <message>
        <source>Not in this report</source>
        <translation>Не вошло в отчёт</translation>
    </message>
    <message>
        <source>Not listed? Type your name</source>
        <translation>Нет в списке? Введите имя</translation>
    </message>
    <message>
        <source>Not measurable: no reference part is bad.</source>
        <translation>Не измерить: среди эталонов нет негодных объектов.</translation>
    </message>
    <message>
        <source>Not measurable: no reference part is good.</source>
        <translation>Не измерить: среди эталонов нет годных объектов.</translation>
    </message>
    <message>
        <source>Not measured now, so the earlier values and their expiry stay: {names}.</source>
        <translation>Сейчас не измерены, поэтому прежние значения и срок сохраняются: {names}.</translation>
    </message>
    <message>
        <source>Not proven.</source>
        <translation>Не подтверждён.</translation>
    </message>
    <message>
        <source>Not recognised, but kept: no grade is cut below two samples</source>
        <translation>Не распознаны, но оставлены: в сорте сохраняется не меньше двух образцов</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Не указано</translation>
    </message>
    <message>
        <source>Not sorting. {cause}</source>
        <translation>Сортировка не идёт. {cause}</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Note (F2)</source>
        <translation>Заметка (F2)</translation>
    </message>
    <message>
        <source>Nothing has been measured yet.</source>
        <translation>Пока ничего не измерено.</translation>
    </message>
    <message>
        <source>Nothing is left for you to grade here.</source>
        <translation>Здесь вам больше нечего оценивать.</translation>
    </message>
    <message>
        <source>Nothing is left to run.</source>
        <translation>Все прогоны выполнены.</translation>
    </message>
    <message>
        <source>Nothing is trained yet</source>
        <translation>Пока ничего не обучено</translation>
    </message>
    <message>
        <source>Nothing to calibrate yet</source>
        <translation>Калибровать пока нечего</translation>
    </message>
    <message>
        <source>Nothing to choose from yet</source>
        <translation>Выбирать пока не из чего</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Сравнивать пока нечего</translation>
    </message>
    <message>
        <source>Nothing to compare: a value is missing, or the level is new.</source>
        <translation>Сравнивать нечего: значение пропущено или категория новая.</translation>
    </message>
    <message>
        <source>Nothing to grade yet</source>
        <translation>Оценивать пока нечего</translation>
    </message>
    <message>
        <source>Nothing to learn from yet</source>
        <translation>Обучать пока не на чем</translation>
    </message>
    <message>
        <source>Nothing was imported. Add --skip-bad to import the others.</source>
        <translation>Ничего не импортировано. Чтобы импортировать остальное, добавьте --skip-bad.</translation>
    </message>
    <message>
        <source>Nothing will learn from it, in any tab. Runs made so far go out of date.</source>
        <translation>На ней ничто не будет обучаться, ни на одной вкладке. Прежние прогоны устареют.</translation>
    </message>
    <message>
        <source>Nothing would be left to train on: every sample is in this lot, or shares a group with one that is.</source>
        <translation>Обучать будет не на чем: каждый образец входит в эту партию или в одну группу с её образцом.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>Now feeding: {grade}</source>
        <translation>Подаётся: {grade}</translation>
    </message>
    <message>
        <source>Now, with an ε for each grade: {share}</source>
        <translation>Сейчас, со своим ε у каждого сорта: {share}</translation>
    </message>
    <message>
        <source>Numbers an expert&apos;s repeats of one sample.</source>
        <translation>Номер повторной оценки образца экспертом.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Objects a second</source>
        <translation>Объектов в секунду</translation>
    </message>
    <message>
        <source>Objects by bin</source>
        <translation>Объекты по бункерам</translation>
    </message>
    <message>
        <source>Of {pieces} pieces, graded wrongly: {wrong}; not graded: {ungraded}; not in the bin that was decided: {misrouted}.</source>
        <translation>Всего объектов: {pieces}; с неверным сортом: {wrong}; без сорта: {ungraded}; не в назначенном бункере: {misrouted}.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Смещение</translation>
    </message>
    <message>
        <source>On a large table, this bounds the time and the size of the model.</source>
        <translation>На большой таблице ограничивает время и размер модели.</translation>
    </message>
    <message>
        <source>On its own, “{name}” separates the grades best.</source>
        <translation>Лучший одиночный признак для разделения сортов — «{name}».</translation>
    </message>
    <message numerus="yes">
        <source>On {n} different parts.</source>
        <translation>
            <numerusform>На {n} объекте.</numerusform>
            <numerusform>На {n} разных объектах.</numerusform>
            <numerusform>На {n} разных объектах.</numerusform>
        </translation>
    </message>
    <message>
        <source>One JSON object on each line, with a number for each channel. Nothing is sent.</source>
        <translation>В каждой строке один объект JSON с числом для каждого канала. Ничего не отправляется.</translation>
    </message>
    <message>
        <source>One classifier for each pair of grades; a rule joins their answers.</source>
        <translation>На каждую пару сортов — свой классификатор; правило объединяет их ответы.</translation>
    </message>
    <message>
        <source>One is made every ten minutes while you change a project.</source>
        <translation>Пока вы меняете проект, копия создаётся каждые десять минут.</translation>
    </message>
    <message>
        <source>One line for each piece</source>
        <translation>По строке на объект</translation>
    </message>
    <message>
        <source>One of these grades had no training sample.</source>
        <translation>У одного из этих сортов не было обучающих образцов.</translation>
    </message>
    <message>
        <source>One versus one</source>
        <translation>Каждый против каждого</translation>
    </message>
    <message>
        <source>Only forward search can weigh costs.</source>
        <translation>Стоимость учитывает только поиск добавлением.</translation>
    </message>
    <message>
        <source>Only numbers have one.</source>
        <translation>Он есть только у числовых.</translation>
    </message>
    <message>
        <source>Only one column can be the {role}, not both {first} and {second}.</source>
        <translation>Роль «{role}» может быть только у одного столбца, а не у {first} и {second} сразу.</translation>
    </message>
    <message>
        <source>Only one grade occurs, so agreement cannot be told from chance.</source>
        <translation>Встречается только один сорт, поэтому согласованность не отличить от случайной.</translation>
    </message>
    <message>
        <source>Only the baseline has a rank so far.</source>
        <translation>Пока место есть только у базового уровня.</translation>
    </message>
    <message>
        <source>Only the experts with the most votes are shown.</source>
        <translation>Показаны только эксперты с наибольшим числом голосов.</translation>
    </message>
    <message>
        <source>Only the learned consensus can use features.</source>
        <translation>Использовать признаки может только обучаемый консенсус.</translation>
    </message>
    <message>
        <source>Only the locked test lot has grades, so nothing is left to train on.</source>
        <translation>Сорта есть только у отложенной тестовой партии, поэтому обучать не на чем.</translation>
    </message>
    <message>
        <source>Only the rated consensus of grades can count the whole panel.</source>
        <translation>Учитывать всю комиссию может только консенсус сортов по рейтингу.</translation>
    </message>
    <message>
        <source>Only the selected</source>
        <translation>Только выбранные</translation>
    </message>
    <message numerus="yes">
        <source>Only {n} samples can be repeated.</source>
        <translation>
            <numerusform>Повторить можно только {n} образец.</numerusform>
            <numerusform>Повторить можно только {n} образца.</numerusform>
            <numerusform>Повторить можно только {n} образцов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {n} samples outside the round have a reference grade.</source>
        <translation>
            <numerusform>Вне тура эталонный сорт есть только у {n} образца.</numerusform>
            <numerusform>Вне тура эталонный сорт есть только у {n} образцов.</numerusform>
            <numerusform>Вне тура эталонный сорт есть только у {n} образцов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Open ({count})</source>
        <translation>Открыты ({count})</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Открыть модель</translation>
    </message>
    <message>
        <source>Open a model file…</source>
        <translation>Открыть файл модели…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Открыть проект</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Открыть проект…</translation>
    </message>
    <message>
        <source>Opening {file}</source>
        <translation>Открытие {file}</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Оператор</translation>
    </message>
    <message>
        <source>Optimistic: tuned by hand on these samples</source>
        <translation>Завышено: настроено вручную на этих образцах</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Параметры…</translation>
    </message>
    <message>
        <source>Or a table of its predictions</source>
        <translation>Или таблица её предсказаний</translation>
    </message>
    <message>
        <source>Or try an example</source>
        <translation>Или откройте пример</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Устарело</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Outside ±{tolerance}</source>
        <translation>Вне ±{tolerance}</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>В целом</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Документ PDF</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Изображение PNG</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>Стр. {page} из {pages}</translation>
    </message>
    <message>
        <source>Paired test</source>
        <translation>Парный тест</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Пары</translation>
    </message>
    <message>
        <source>Pairs that share few samples are paler.</source>
        <translation>Пары с малым числом общих образцов бледнее.</translation>
    </message>
    <message>
        <source>Pairwise</source>
        <translation>Попарно</translation>
    </message>
    <message>
        <source>Pairwise averages depend on the order of the grades and are not accuracies.</source>
        <translation>Попарные средние зависят от порядка сортов и не являются точностью.</translation>
    </message>
    <message>
        <source>Pairwise macro</source>
        <translation>Попарное макро</translation>
    </message>
    <message>
        <source>Pairwise micro</source>
        <translation>Попарное микро</translation>
    </message>
    <message>
        <source>Pairwise purity</source>
        <translation>Попарная чистота</translation>
    </message>
    <message>
        <source>Pairwise purity, lowest first</source>
        <translation>Попарная чистота, от худшей</translation>
    </message>
    <message>
        <source>Pairwise recall</source>
        <translation>Попарная полнота</translation>
    </message>
    <message>
        <source>Pairwise: all pairs in a grade</source>
        <translation>Попарные: все пары в сорте</translation>
    </message>
    <message>
        <source>Panel agreement</source>
        <translation>Согласованность комиссии</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Слагаемое</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Parts of the total</source>
        <translation>Слагаемые суммы</translation>
    </message>
    <message>
        <source>Parts on which all votes match</source>
        <translation>Объекты, по которым совпали все голоса</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Пройдено</translation>
    </message>
    <message>
        <source>Pass one piece {count} times, at the speed of production.</source>
        <translation>Пропустите один объект на рабочей скорости. Число проходов: {count}.</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Проходы</translation>
    </message>
    <message>
        <source>Pause the feed, press “Check piece”, and pass it. It goes to the safe gate.</source>
        <translation>Остановите подачу, нажмите «Контр. объект» и пропустите его. Он уйдёт в безопасный выход.</translation>
    </message>
    <message>
        <source>Per second</source>
        <translation>В секунду</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Идеальный</translation>
    </message>
    <message>
        <source>Pick your name to grade the chosen samples again.</source>
        <translation>Выберите своё имя, чтобы заново оценить выбранные образцы.</translation>
    </message>
    <message>
        <source>Pick your name. You go on where you stopped, and see nobody else&apos;s votes.</source>
        <translation>Выберите своё имя. Вы продолжите с места остановки и не увидите чужих голосов.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Фото</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Фото</translation>
    </message>
    <message>
        <source>Plan a round</source>
        <translation>Новый тур</translation>
    </message>
    <message>
        <source>Plan the round</source>
        <translation>Создать тур</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Планирование</translation>
    </message>
    <message>
        <source>Plug in a balance, a sensor board, a PLC, a caliper or a sorter.</source>
        <translation>Подсоедините весы, плату с датчиками, ПЛК, штангенциркуль или сортировщик.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Pooled: the same for all grades</source>
        <translation>Общие: одни для всех сортов</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Порт</translation>
    </message>
    <message>
        <source>Potential functions</source>
        <translation>Потенциальные функции</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Чистота</translation>
    </message>
    <message>
        <source>Precision (purity), %</source>
        <translation>Чистота (precision), %</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>Чистота и полнота</translation>
    </message>
    <message>
        <source>Precision, or purity: TP / (TP + FP)</source>
        <translation>Чистота (precision): TP / (TP + FP)</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Подготовка</translation>
    </message>
    <message>
        <source>Preparing the model and the sorter…</source>
        <translation>Подготовка модели и сортировщика…</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>Program version</source>
        <translation>Версия программы</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Проект</translation>
    </message>
    <message>
        <source>Project file</source>
        <translation>Файл проекта</translation>
    </message>
    <message>
        <source>Project {project} · Made {time}</source>
        <translation>Проект {project} · Создан {time}</translation>
    </message>
    <message>
        <source>Projects that you open will be listed here.</source>
        <translation>Здесь появятся проекты, которые вы открывали.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Протокол</translation>
    </message>
    <message>
        <source>Pulse (ms)</source>
        <translation>Импульс, мс</translation>
    </message>
    <message>
        <source>Pulse the coil</source>
        <translation>Подать импульс</translation>
    </message>
    <message>
        <source>Purity</source>
        <translation>Чистота</translation>
    </message>
    <message>
        <source>Purity, %</source>
        <translation>Чистота, %</translation>
    </message>
    <message>
        <source>Put the piece on {name}.</source>
        <translation>{name}: положите объект.</translation>
    </message>
    <message>
        <source>Quadratic kappa</source>
        <translation>Квадратичная каппа</translation>
    </message>
    <message>
        <source>Qualify the sorter with pieces of known grade.</source>
        <translation>Аттестуйте сортировщик на объектах известного сорта.</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Качество</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>RTS/CTS handshake</source>
        <translation>Управление потоком RTS/CTS</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Случайный лес</translation>
    </message>
    <message>
        <source>Random search (A3)</source>
        <translation>Случайный поиск (A3)</translation>
    </message>
    <message>
        <source>Ranges are 95% intervals.</source>
        <translation>Диапазоны — 95%-е интервалы.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Метрика</translation>
    </message>
    <message>
        <source>Ranking (A1)</source>
        <translation>Ранжирование (A1)</translation>
    </message>
    <message>
        <source>Ranks need two attributes compared alike. Tick “For all attributes” and compare.</source>
        <translation>Для рангов нужны два одинаково сравнённых показателя. Отметьте «Для всех показателей» и сравните.</translation>
    </message>
    <message>
        <source>Ranks over attributes</source>
        <translation>Ранги по показателям</translation>
    </message>
    <message>
        <source>Rate {expert}</source>
        <translation>Задать рейтинг: {expert}</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>По рейтингу</translation>
    </message>
    <message>
        <source>Rated, whole panel</source>
        <translation>По рейтингу, вся комиссия</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Rating the experts</source>
        <translation>Расчёт рейтингов</translation>
    </message>
    <message>
        <source>Ratio weights need at most {n} values, none negative.</source>
        <translation>Для весов шкалы отношений нужны неотрицательные значения, числом не более {n}.</translation>
    </message>
    <message>
        <source>Raw agreement</source>
        <translation>Доля совпадений</translation>
    </message>
    <message>
        <source>Re-inspect</source>
        <translation>На осмотр</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Читать как</translation>
    </message>
    <message>
        <source>Read sheet {sheet}, and not {others}.</source>
        <translation>Прочитан лист {sheet}; не прочитаны: {others}.</translation>
    </message>
    <message>
        <source>Reading options</source>
        <translation>Параметры чтения</translation>
    </message>
    <message>
        <source>Reading the pictures</source>
        <translation>Чтение фото</translation>
    </message>
    <message>
        <source>Reading the values</source>
        <translation>Чтение значений</translation>
    </message>
    <message>
        <source>Reading {file}</source>
        <translation>Чтение {file}</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>Чтение {file}…</translation>
    </message>
    <message>
        <source>Readings to average</source>
        <translation>Усреднять показаний</translation>
    </message>
    <message>
        <source>Reads the registers and coils of the map, ten times a second.</source>
        <translation>Читает регистры и флаги по карте десять раз в секунду.</translation>
    </message>
    <message>
        <source>Ready to capture.</source>
        <translation>Готово к замеру.</translation>
    </message>
    <message>
        <source>Ready to measure.</source>
        <translation>Готово к измерению.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Полнота</translation>
    </message>
    <message>
        <source>Recall, %</source>
        <translation>Полнота, %</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Недавние проекты</translation>
    </message>
    <message>
        <source>Recognised</source>
        <translation>Распознано</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Рекомендуется</translation>
    </message>
    <message>
        <source>Recommended size</source>
        <translation>Рекомендуемый размер</translation>
    </message>
    <message numerus="yes">
        <source>Recommended: {n} features. Choosing subset and size inside folds scores {accuracy}.</source>
        <translation>
            <numerusform>Рекомендуется {n} признак. При выборе набора и размера внутри блоков точность — {accuracy}.</numerusform>
            <numerusform>Рекомендуется {n} признака. При выборе набора и размера внутри блоков точность — {accuracy}.</numerusform>
            <numerusform>Рекомендуется {n} признаков. При выборе набора и размера внутри блоков точность — {accuracy}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Record traffic</source>
        <translation>Записать обмен</translation>
    </message>
    <message>
        <source>Recorded traffic</source>
        <translation>Запись обмена</translation>
    </message>
    <message>
        <source>Recording to {file} has stopped: {reason}.</source>
        <translation>Запись в {file} остановлена: {reason}.</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Записать…</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Эталон</translation>
    </message>
    <message>
        <source>Reference, or else the others&apos; verdict</source>
        <translation>Эталон или мнение остальных</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Эталоны</translation>
    </message>
    <message>
        <source>References: {ids}</source>
        <translation>Эталоны: {ids}</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Отклонён</translation>
    </message>
    <message>
        <source>Regrade</source>
        <translation>Переоценить</translation>
    </message>
    <message numerus="yes">
        <source>Regrade {n} samples</source>
        <translation>
            <numerusform>Переоценить {n} образец</numerusform>
            <numerusform>Переоценить {n} образца</numerusform>
            <numerusform>Переоценить {n} образцов</numerusform>
        </translation>
    </message>
    <message>
        <source>Regrading {number}</source>
        <translation>Переоценка {number}</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Брак</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Замечание</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Замечания</translation>
    </message>
    <message>
        <source>Remarks on the pictures</source>
        <translation>Замечания к фото</translation>
    </message>
    <message>
        <source>Remarks on the table</source>
        <translation>Замечания к таблице</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Remove the attribute {name}</source>
        <translation>Удалить показатель {name}</translation>
    </message>
    <message>
        <source>Remove the device {name}</source>
        <translation>Удалить устройство {name}</translation>
    </message>
    <message>
        <source>Remove the expert</source>
        <translation>Удалить эксперта</translation>
    </message>
    <message>
        <source>Remove the expert {name}</source>
        <translation>Удалить эксперта {name}</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>Удалить строку</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Удалено</translation>
    </message>
    <message>
        <source>Removed the attribute {name}.</source>
        <translation>Показатель {name} удалён.</translation>
    </message>
    <message>
        <source>Removed {name}.</source>
        <translation>Удалено: {name}.</translation>
    </message>
    <message>
        <source>Removing samples</source>
        <translation>Удаление образцов</translation>
    </message>
    <message>
        <source>Rename a sample to {id}</source>
        <translation>Переименовать образец в {id}</translation>
    </message>
    <message>
        <source>Rename an attribute to {name}</source>
        <translation>Переименовать показатель в {name}</translation>
    </message>
    <message>
        <source>Rename an expert to {name}</source>
        <translation>Переименовать эксперта: {name}</translation>
    </message>
    <message>
        <source>Renamed a repeated column {old} to {new}.</source>
        <translation>Повторяющийся столбец {old} переименован в {new}.</translation>
    </message>
    <message>
        <source>Reopen the round</source>
        <translation>Открыть тур</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Repeatability</source>
        <translation>Повторяемость</translation>
    </message>
    <message numerus="yes">
        <source>Repeated {n} merged cells in each of the rows that they span.</source>
        <translation>
            <numerusform>{n} объединённая ячейка повторена во всех охваченных строках.</numerusform>
            <numerusform>{n} объединённые ячейки повторены во всех охваченных строках.</numerusform>
            <numerusform>{n} объединённых ячеек повторены во всех охваченных строках.</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Повторы</translation>
    </message>
    <message numerus="yes">
        <source>Repeats their own grade {share} of the time, on {n} samples.</source>
        <translation>
            <numerusform>Повторяет свою оценку в {share} случаев на {n} образце.</numerusform>
            <numerusform>Повторяет свою оценку в {share} случаев на {n} образцах.</numerusform>
            <numerusform>Повторяет свою оценку в {share} случаев на {n} образцах.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace stored pictures and grades</source>
        <translation>Заменить сохранённые фото и сорта</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Заменить их</translation>
    </message>
    <message numerus="yes">
        <source>Replace {n} stored values</source>
        <translation>
            <numerusform>Заменить {n} сохранённое значение</numerusform>
            <numerusform>Заменить {n} сохранённых значения</numerusform>
            <numerusform>Заменить {n} сохранённых значений</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Заменён</translation>
    </message>
    <message>
        <source>Replay a recording</source>
        <translation>Воспроизвести запись</translation>
    </message>
    <message>
        <source>Replay a recording…</source>
        <translation>Воспроизвести запись…</translation>
    </message>
    <message>
        <source>Replay of {file}</source>
        <translation>Воспроизведение {file}</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Отчёт…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Сбросить все</translation>
    </message>
    <message>
        <source>Reset all ε</source>
        <translation>Сбросить все ε</translation>
    </message>
    <message>
        <source>Reset ε of “{feature}”</source>
        <translation>Сбросить ε для «{feature}»</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Восстановление из резервной копии</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Восстановить из копии…</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Наоборот</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Стенд</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>Role of the selected columns</source>
        <translation>Роль выбранных столбцов</translation>
    </message>
    <message>
        <source>Roll back to this version</source>
        <translation>Вернуть эту версию</translation>
    </message>
    <message>
        <source>Root-mean-square distance to the members</source>
        <translation>Среднеквадратичное расстояние до образцов</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Тур</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Тур {number}</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Туры</translation>
    </message>
    <message>
        <source>Rounds and stations…</source>
        <translation>Туры и станции…</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>Row {row} has a grade, but column {column} is blank. Fill it in.</source>
        <translation>В строке {row} есть сорт, но столбец {column} пуст. Заполните его.</translation>
    </message>
    <message>
        <source>Row {row} has no id in column {column}. Fill it in, or remove the row.</source>
        <translation>В строке {row} нет ID в столбце {column}. Заполните его или удалите строку.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: number the trials 1, 2, 3 and so on.</source>
        <translation>Строка {row}, столбец {column}: нумеруйте попытки 1, 2, 3 и так далее.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {expert} gave sample {sample} {value}.</source>
        <translation>Строка {row}, столбец {column}: у эксперта {expert} для образца {sample} стоит {value}.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {value} is infinite. Correct or clear the cell.</source>
        <translation>Строка {row}, столбец {column}: {value} — бесконечность. Исправьте или очистите ячейку.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {value} is not a number. Correct or clear the cell.</source>
        <translation>Строка {row}, столбец {column}: {value} — не число. Исправьте или очистите ячейку.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {value} is not in the unit of the other cells. Use one unit in a column.</source>
        <translation>Строка {row}, столбец {column}: у {value} не та единица, что в остальных ячейках. Используйте в столбце одну единицу.</translation>
    </message>
    <message>
        <source>Rows {first} and {second} both have the id {id}, but differ in {column}.</source>
        <translation>У строк {first} и {second} один ID {id}, но разные значения в {column}.</translation>
    </message>
    <message>
        <source>Rows {first} and {second} hold different votes of {expert} for sample {id} in trial {trial}. Remove one, or give it another trial.</source>
        <translation>В строках {first} и {second} разные голоса эксперта {expert} за образец {id} в попытке {trial}. Удалите один или укажите для него другую попытку.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правило</translation>
    </message>
    <message>
        <source>Ruled ({count})</source>
        <translation>Решены ({count})</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Прогон</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Запустить снова</translation>
    </message>
    <message>
        <source>Running the two stages…</source>
        <translation>Выполнение двух этапов…</translation>
    </message>
    <message>
        <source>Runs each method in turn, and overlays them.</source>
        <translation>Выполняет методы по очереди и накладывает их кривые.</translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <translation>ИМИТАЦИЯ</translation>
    </message>
    <message>
        <source>SIMULATED. {state}</source>
        <translation>ИМИТАЦИЯ. {state}</translation>
    </message>
    <message>
        <source>SIMULATED: {sentence}</source>
        <translation>ИМИТАЦИЯ: {sentence}</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Рисунок SVG</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Образец</translation>
    </message>
    <message>
        <source>Sample id</source>
        <translation>ID образца</translation>
    </message>
    <message>
        <source>Sample id or caliper reading</source>
        <translation>ID образца или показание штангенциркуля</translation>
    </message>
    <message>
        <source>Sample weights must be finite and not negative.</source>
        <translation>Веса образцов должны быть конечными и неотрицательными.</translation>
    </message>
    <message>
        <source>Sample {id} gets its own grade, “{given}”.</source>
        <translation>Образец {id} получает свой сорт, «{given}».</translation>
    </message>
    <message>
        <source>Sample {id} gets “{given}”, not its own “{own}”.</source>
        <translation>Образец {id} получает «{given}», а не свой «{own}».</translation>
    </message>
    <message>
        <source>Sample {id} gets “{given}”.</source>
        <translation>Образец {id} получает «{given}».</translation>
    </message>
    <message>
        <source>Sample {id} has no measurements, so it gets no grade.</source>
        <translation>У образца {id} нет измерений, поэтому он не получает сорт.</translation>
    </message>
    <message>
        <source>Sample {id} is locked away for testing, so it stays unseen.</source>
        <translation>Образец {id} отложен для теста и остаётся скрытым.</translation>
    </message>
    <message>
        <source>Sample {id}: {state}</source>
        <translation>Образец {id}: {state}</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Образцы</translation>
    </message>
    <message>
        <source>Samples accepted, likeliest first, %</source>
        <translation>Принято образцов, от самых вероятных, %</translation>
    </message>
    <message>
        <source>Samples by grade</source>
        <translation>Образцы по сортам</translation>
    </message>
    <message>
        <source>Samples by score</source>
        <translation>Образцы по баллам</translation>
    </message>
    <message>
        <source>Samples listed</source>
        <translation>Образцы в списке</translation>
    </message>
    <message>
        <source>Samples of each grade of “{name}”, by the consensus</source>
        <translation>Образцы по сортам показателя «{name}», по консенсусу</translation>
    </message>
    <message>
        <source>Samples of each grade of “{name}”, by the reference</source>
        <translation>Образцы по сортам показателя «{name}», по эталону</translation>
    </message>
    <message>
        <source>Samples of one group were kept in the same fold.</source>
        <translation>Образцы одной группы оставлены в одном блоке.</translation>
    </message>
    <message>
        <source>Samples on which they differ</source>
        <translation>Образцы с расхождением</translation>
    </message>
    <message>
        <source>Samples that get a wrong grade</source>
        <translation>С неверным сортом</translation>
    </message>
    <message>
        <source>Samples that would change</source>
        <translation>Образцы, которые изменятся</translation>
    </message>
    <message>
        <source>Samples whose grade would be another than now.</source>
        <translation>Образцы, сорт которых стал бы другим.</translation>
    </message>
    <message>
        <source>Samples with a ruling</source>
        <translation>Образцы с решением</translation>
    </message>
    <message>
        <source>Samples: {count} ({row} of the row, {column} of the column)</source>
        <translation>Образцов: {count} ({row} строки, {column} столбца)</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Сохранить копию</translation>
    </message>
    <message>
        <source>Save model</source>
        <translation>Сохранить модель</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>Сохранить модель…</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Сохранить рисунок</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>Сохранить рисунок…</translation>
    </message>
    <message>
        <source>Save the reference firmware</source>
        <translation>Сохранить пример прошивки</translation>
    </message>
    <message>
        <source>Save the reference firmware…</source>
        <translation>Сохранить пример прошивки…</translation>
    </message>
    <message>
        <source>Saved for {code}: {answer}</source>
        <translation>Сохранено для {code}: {answer}</translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>Сохранено: {file}.</translation>
    </message>
    <message>
        <source>Say which attribute the reference is for: {names}.</source>
        <translation>Укажите, к какому показателю относится эталон: {names}.</translation>
    </message>
    <message>
        <source>Say which grade is best.</source>
        <translation>Укажите, какой сорт лучший.</translation>
    </message>
    <message>
        <source>Say which scores are best.</source>
        <translation>Укажите, какие баллы лучшие.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Шкала</translation>
    </message>
    <message>
        <source>Scale…</source>
        <translation>Шкала…</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Масштабирование</translation>
    </message>
    <message>
        <source>Scan or type a code (F9)</source>
        <translation>Код или штрихкод (F9)</translation>
    </message>
    <message>
        <source>Scan or type an id</source>
        <translation>Отсканируйте или введите ID</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Балл</translation>
    </message>
    <message>
        <source>Score against</source>
        <translation>С чем сверять</translation>
    </message>
    <message>
        <source>Score another system</source>
        <translation>Проверка другой системы</translation>
    </message>
    <message>
        <source>Score another system…</source>
        <translation>Проверить другую систему…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>Scores from {low} to {high}, cut into: {grades}</source>
        <translation>Баллы от {low} до {high}, разбитые на сорта: {grades}</translation>
    </message>
    <message>
        <source>Score||verb</source>
        <translation>Рассчитать</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Расчёт метрик</translation>
    </message>
    <message>
        <source>Scoring the experts</source>
        <translation>Проверка экспертов</translation>
    </message>
    <message>
        <source>Scoring the pairs</source>
        <translation>Расчёт пар</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Повторить поиск</translation>
    </message>
    <message>
        <source>Search by cost</source>
        <translation>Поиск по стоимости</translation>
    </message>
    <message>
        <source>Search for better values of every ε that is not locked</source>
        <translation>Подобрать лучшие значения всех незакреплённых ε</translation>
    </message>
    <message>
        <source>Search for features</source>
        <translation>Поиск признаков</translation>
    </message>
    <message>
        <source>Searches</source>
        <translation>Поиски</translation>
    </message>
    <message>
        <source>Searching: {search}</source>
        <translation>Поиск: {search}</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Второй</translation>
    </message>
    <message>
        <source>Second matrix</source>
        <translation>Вторая матрица</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно ГСЧ</translation>
    </message>
    <message>
        <source>Select another method to see which samples it would change.</source>
        <translation>Выберите другой метод, чтобы увидеть, какие образцы он изменит.</translation>
    </message>
    <message>
        <source>Select the method to work this out.</source>
        <translation>Выберите метод, чтобы рассчитать.</translation>
    </message>
    <message>
        <source>Select the samples first.</source>
        <translation>Сначала выберите образцы.</translation>
    </message>
    <message>
        <source>Select two or more neighbouring grades to merge.</source>
        <translation>Выберите для объединения два или несколько соседних сортов.</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Выбранные</translation>
    </message>
    <message>
        <source>Selected ({count})</source>
        <translation>Выбранные ({count})</translation>
    </message>
    <message>
        <source>Selected samples</source>
        <translation>Выбранные образцы</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Точка с запятой</translation>
    </message>
    <message>
        <source>Send to regrading</source>
        <translation>На переоценку</translation>
    </message>
    <message>
        <source>Separation of each channel</source>
        <translation>Разделимость по каналам</translation>
    </message>
    <message>
        <source>Separation Φ</source>
        <translation>Разделимость Φ</translation>
    </message>
    <message>
        <source>Separation Φ: the squared differences between the grades&apos; means, over the variances within the grades, both summed over the features.</source>
        <translation>Разделимость Φ: квадраты разностей средних по сортам, делённые на дисперсии внутри сортов; то и другое суммируется по признакам.</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Разделитель</translation>
    </message>
    <message>
        <source>Serial settings</source>
        <translation>Параметры порта</translation>
    </message>
    <message>
        <source>Served</source>
        <translation>Подано</translation>
    </message>
    <message>
        <source>Serving sheet</source>
        <translation>Лист подачи</translation>
    </message>
    <message>
        <source>Serving sheet: {expert}</source>
        <translation>Лист подачи: {expert}</translation>
    </message>
    <message>
        <source>Serving sheet…</source>
        <translation>Лист подачи…</translation>
    </message>
    <message>
        <source>Set by hand</source>
        <translation>Заданы вручную</translation>
    </message>
    <message>
        <source>Set the delay</source>
        <translation>Задать задержку</translation>
    </message>
    <message>
        <source>Set up {name}</source>
        <translation>Настроить {name}</translation>
    </message>
    <message>
        <source>Set ε of “{feature}”</source>
        <translation>Задать ε для «{feature}»</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Settings ({count})</source>
        <translation>Параметры ({count})</translation>
    </message>
    <message>
        <source>Settle a conflict</source>
        <translation>Разрешить конфликт</translation>
    </message>
    <message>
        <source>Settle the votes in conflict under: {names}.</source>
        <translation>Разрешите конфликты голосов по показателям: {names}.</translation>
    </message>
    <message>
        <source>Settled.</source>
        <translation>Решено.</translation>
    </message>
    <message>
        <source>Several points</source>
        <translation>Несколько точек</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Доля</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Лист</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Показать все</translation>
    </message>
    <message>
        <source>Show in Samples</source>
        <translation>Показать в «Образцах»</translation>
    </message>
    <message>
        <source>Show its matrix</source>
        <translation>Матрица</translation>
    </message>
    <message>
        <source>Show the model&apos;s misses</source>
        <translation>Показать ошибки модели</translation>
    </message>
    <message>
        <source>Show the sample</source>
        <translation>Показать образец</translation>
    </message>
    <message>
        <source>Show the samples</source>
        <translation>Показать образцы</translation>
    </message>
    <message>
        <source>Show where they differ</source>
        <translation>Показать расхождения</translation>
    </message>
    <message>
        <source>Shown in the table</source>
        <translation>В таблице</translation>
    </message>
    <message>
        <source>Shrinkage</source>
        <translation>Регуляризация</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Сопоставление</translation>
    </message>
    <message>
        <source>Simulate it, without hardware</source>
        <translation>Имитировать, без оборудования</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Имитация</translation>
    </message>
    <message>
        <source>Simulated apple sorter</source>
        <translation>Имитатор сортировки яблок</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>Имитированные данные</translation>
    </message>
    <message>
        <source>Simulated expert {letter}</source>
        <translation>Имит. эксперт {letter}</translation>
    </message>
    <message>
        <source>Simulated sorter</source>
        <translation>Имитатор сортировщика</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Имитация</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Size of the stored copies</source>
        <translation>Размер сохраняемых копий</translation>
    </message>
    <message>
        <source>Size, MB</source>
        <translation>Размер, МБ</translation>
    </message>
    <message>
        <source>Small trees, each correcting those before it. Strong on large tables.</source>
        <translation>Небольшие деревья, каждое исправляет предыдущие. Силён на больших таблицах.</translation>
    </message>
    <message>
        <source>Something went wrong: {cause}. What was saved is safe.</source>
        <translation>Произошла ошибка: {cause}. Сохранённые данные не пострадали.</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Сортировка</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Сортировать по этому столбцу</translation>
    </message>
    <message>
        <source>Sorted within the limits</source>
        <translation>Сортировка с учётом допусков</translation>
    </message>
    <message>
        <source>Sorter</source>
        <translation>Сортировщик</translation>
    </message>
    <message>
        <source>Sorter (GradeStudio&apos;s protocol)</source>
        <translation>Сортировщик (протокол GradeStudio)</translation>
    </message>
    <message>
        <source>Sorting and filtering</source>
        <translation>Сортировка и фильтрация</translation>
    </message>
    <message>
        <source>Sorting failed and has stopped: {cause}.</source>
        <translation>Сортировка остановлена из-за сбоя: {cause}.</translation>
    </message>
    <message>
        <source>Sorting needs a trained model</source>
        <translation>Для сортировки нужна обученная модель</translation>
    </message>
    <message>
        <source>Sorting on {sorter}. The log is {file}</source>
        <translation>Идёт сортировка: {sorter}. Журнал: {file}</translation>
    </message>
    <message>
        <source>Sorting the table would change these thresholds, and so the model.</source>
        <translation>Сортировка таблицы изменила бы эти пороги, а с ними и модель.</translation>
    </message>
    <message>
        <source>Sound, but paler, smaller, uneven or plainly blemished.</source>
        <translation>Здоровое, но бледнее, мельче, неровное или с заметными дефектами.</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Пробелы</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Диапазон</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Спектр</translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <translation>Скорость, м/с</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Разделить</translation>
    </message>
    <message>
        <source>Split a merged grade</source>
        <translation>Разделить объединённый сорт</translation>
    </message>
    <message>
        <source>Squares are the experts, each on their own samples.</source>
        <translation>Квадраты — эксперты, каждый на своих образцах.</translation>
    </message>
    <message>
        <source>Stage 1: dropping features</source>
        <translation>Этап 1: исключение признаков</translation>
    </message>
    <message>
        <source>Stage 2: cleaning the reference sample</source>
        <translation>Этап 2: очистка эталонной выборки</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>СКО</translation>
    </message>
    <message>
        <source>Standard deviations</source>
        <translation>Отклонение, σ</translation>
    </message>
    <message>
        <source>Start a new project</source>
        <translation>Создать новый проект</translation>
    </message>
    <message>
        <source>Start the lot {name}</source>
        <translation>Начать партию {name}</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Starting ε</source>
        <translation>Начальные ε</translation>
    </message>
    <message>
        <source>Starts the sorter and reads its objects. All go to the safe gate until you arm it.</source>
        <translation>Запускает сортировщик и читает данные объектов. Пока заслонки не включены, всё идёт в безопасный выход.</translation>
    </message>
    <message>
        <source>Starts with all features and removes the one that is missed least.</source>
        <translation>Начинает со всех признаков и убирает наименее нужный.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Station files</source>
        <translation>Файлы станций</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистики</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Still saving. That answer was not taken.</source>
        <translation>Идёт сохранение. Этот ответ не принят.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Stop (F12)</source>
        <translation>Стоп (F12)</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>Остановить запись</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Не ждать</translation>
    </message>
    <message>
        <source>Stopped by the operator.</source>
        <translation>Остановлено оператором.</translation>
    </message>
    <message numerus="yes">
        <source>Stored {id}. The project has {n} samples.</source>
        <translation>
            <numerusform>Сохранён {id}. В проекте {n} образец.</numerusform>
            <numerusform>Сохранён {id}. В проекте {n} образца.</numerusform>
            <numerusform>Сохранён {id}. В проекте {n} образцов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Storing</source>
        <translation>Сохранение</translation>
    </message>
    <message>
        <source>Stricter by {size} grades.</source>
        <translation>Строже на {size} сорта.</translation>
    </message>
    <message>
        <source>Stricter by {size} points.</source>
        <translation>Строже на {size} балла.</translation>
    </message>
    <message>
        <source>Strictness</source>
        <translation>Строгость</translation>
    </message>
    <message>
        <source>Subset size</source>
        <translation>Размер набора</translation>
    </message>
    <message>
        <source>Subset: {names}</source>
        <translation>Набор: {names}</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>Наборы</translation>
    </message>
    <message>
        <source>Subsets were compared on a draw of {size} samples, then scored on all.</source>
        <translation>Наборы сравнивались на случайной выборке (n = {size}), затем проверены на всех образцах.</translation>
    </message>
    <message>
        <source>Subtract the mean spectrum</source>
        <translation>Вычесть средний спектр</translation>
    </message>
    <message>
        <source>Such as “Bench balance”</source>
        <translation>Например, «Настольные весы»</translation>
    </message>
    <message>
        <source>Such as: mass (g), size (mm)</source>
        <translation>Например: масса (г), размер (мм)</translation>
    </message>
    <message>
        <source>Support vector machine</source>
        <translation>Метод опорных векторов</translation>
    </message>
    <message>
        <source>Switch all features on, and reset every ε that is not locked</source>
        <translation>Включить все признаки и сбросить все незакреплённые ε</translation>
    </message>
    <message>
        <source>Switch “{feature}” on or off</source>
        <translation>Включить или выключить «{feature}»</translation>
    </message>
    <message>
        <source>Switches it on and off again. Keep hands clear.</source>
        <translation>Включает и снова выключает флаг. Уберите руки.</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Табуляция</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблицы</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Вкладки</translation>
    </message>
    <message>
        <source>Take the grades either from one column or from a column for each expert, not both.</source>
        <translation>Берите сорта либо из одного столбца, либо из столбцов экспертов, но не оттуда и оттуда.</translation>
    </message>
    <message>
        <source>Takes the features that separate the grades best, each on its own.</source>
        <translation>Берёт признаки, которые по отдельности лучше всего разделяют сорта.</translation>
    </message>
    <message>
        <source>Test by lot</source>
        <translation>По партиям</translation>
    </message>
    <message>
        <source>Test in random folds</source>
        <translation>По случайным блокам</translation>
    </message>
    <message>
        <source>Test lot</source>
        <translation>Тестовая партия</translation>
    </message>
    <message>
        <source>Test lot {number}</source>
        <translation>Тестовая партия {number}</translation>
    </message>
    <message>
        <source>Test on a locked lot</source>
        <translation>На отложенной партии</translation>
    </message>
    <message>
        <source>Test-fire the gate</source>
        <translation>Проверить заслонку</translation>
    </message>
    <message>
        <source>Test-fired</source>
        <translation>Проверена</translation>
    </message>
    <message>
        <source>Testing by lot needs graded samples of two lots in “{name}”.</source>
        <translation>Для проверки по партиям нужны оценённые образцы двух партий в «{name}».</translation>
    </message>
    <message>
        <source>That is no longer part of the project.</source>
        <translation>Этого больше нет в проекте.</translation>
    </message>
    <message>
        <source>That is too much for the clipboard.</source>
        <translation>Слишком много для буфера обмена.</translation>
    </message>
    <message>
        <source>That needs samples with different scores.</source>
        <translation>Для этого нужны образцы с разными баллами.</translation>
    </message>
    <message>
        <source>That sample is no longer part of the project.</source>
        <translation>Этого образца больше нет в проекте.</translation>
    </message>
    <message>
        <source>That was all. Hand this station file back to the leader.</source>
        <translation>Это всё. Верните этот файл станции руководителю.</translation>
    </message>
    <message>
        <source>That would lose votes that experts have given since.</source>
        <translation>Это стёрло бы голоса, поданные экспертами позже.</translation>
    </message>
    <message>
        <source>The 95% interval.</source>
        <translation>95%-й интервал.</translation>
    </message>
    <message>
        <source>The PDF file could not be written.</source>
        <translation>Не удалось записать файл PDF.</translation>
    </message>
    <message>
        <source>The accuracy by which the search compared its subsets. It is optimistic, because the same samples chose them.</source>
        <translation>Точность, по которой поиск сравнивал наборы. Она завышена: наборы выбраны на тех же образцах.</translation>
    </message>
    <message>
        <source>The address of {name} must be from 0 to 65535.</source>
        <translation>Адрес {name} должен быть от 0 до 65535.</translation>
    </message>
    <message>
        <source>The area under ROC. Chance is 0.5.</source>
        <translation>Площадь под ROC-кривой. Случайный уровень — 0,5.</translation>
    </message>
    <message>
        <source>The average vote, weighted by the ratings.</source>
        <translation>Средний голос, взвешенный по рейтингам.</translation>
    </message>
    <message>
        <source>The best features, each on its own</source>
        <translation>Лучшие признаки по отдельности</translation>
    </message>
    <message numerus="yes">
        <source>The best short list has {n} features: {right} right, but all {total} give {full}.</source>
        <translation>
            <numerusform>В лучшем коротком наборе {n} признак: верно {right}, но все ({total}) дают {full}.</numerusform>
            <numerusform>В лучшем коротком наборе {n} признака: верно {right}, но все ({total}) дают {full}.</numerusform>
            <numerusform>В лучшем коротком наборе {n} признаков: верно {right}, но все ({total}) дают {full}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best so far is {n} features: {right} right, against {full} with all {total}.</source>
        <translation>
            <numerusform>Пока лучше всего {n} признак: верно {right} против {full} со всеми ({total}).</numerusform>
            <numerusform>Пока лучше всего {n} признака: верно {right} против {full} со всеми ({total}).</numerusform>
            <numerusform>Пока лучше всего {n} признаков: верно {right} против {full} со всеми ({total}).</numerusform>
        </translation>
    </message>
    <message>
        <source>The best subset costs {cost} and gives {right}.</source>
        <translation>Лучший набор стоит {cost} и даёт {right}.</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>Бункер пуст.</translation>
    </message>
    <message>
        <source>The bins were counted by hand.</source>
        <translation>Содержимое бункеров пересчитано вручную.</translation>
    </message>
    <message>
        <source>The bytes make no sense at {settings}, so the baud rate or the parity is probably wrong. Look them up in the device&apos;s menu, and set the same under “Serial settings”.</source>
        <translation>При {settings} данные нечитаемы: вероятно, неверна скорость или чётность. Посмотрите их в меню устройства и задайте такие же в разделе «Параметры порта».</translation>
    </message>
    <message>
        <source>The calculation stopped unexpectedly, perhaps for lack of memory.</source>
        <translation>Расчёт неожиданно прервался: возможно, не хватило памяти.</translation>
    </message>
    <message>
        <source>The calibration of {name} has expired. A check piece that passes renews it.</source>
        <translation>Срок калибровки устройства {name} истёк. Его продлит успешное измерение контрольного объекта.</translation>
    </message>
    <message>
        <source>The caliper types here</source>
        <translation>Поле ввода штангенциркуля</translation>
    </message>
    <message>
        <source>The channel “{channel}” has no unit, but the model learned “{feature}” in {expected}.</source>
        <translation>У канала «{channel}» нет единицы, а при обучении у «{feature}» была {expected}.</translation>
    </message>
    <message>
        <source>The channel “{channel}” is in {unit}, but the model learned “{feature}” in {expected}.</source>
        <translation>Единица канала «{channel}» — {unit}, а при обучении у «{feature}» была {expected}.</translation>
    </message>
    <message>
        <source>The chart shows</source>
        <translation>На карте</translation>
    </message>
    <message>
        <source>The check piece is outside its tolerance on {name}. Adjust that channel, or measure the piece again.</source>
        <translation>Контрольный объект вне допуска по каналу {name}. Настройте канал или измерьте объект снова.</translation>
    </message>
    <message>
        <source>The check piece reads out of control: {channels}. Calibrate the sorter.</source>
        <translation>Контрольный объект вне контрольных границ: {channels}. Откалибруйте сортировщик.</translation>
    </message>
    <message>
        <source>The classifier that judges the subsets</source>
        <translation>Классификатор, оценивающий наборы</translation>
    </message>
    <message>
        <source>The classifier&apos;s settings</source>
        <translation>Параметры классификатора</translation>
    </message>
    <message>
        <source>The classifiers keep their order more than chance would (Friedman&apos;s test, {p}), if the attributes are unrelated.</source>
        <translation>Порядок классификаторов устойчивее случайного (критерий Фридмана, {p}), если показатели независимы.</translation>
    </message>
    <message>
        <source>The column names do not line up with the counts. Separate the cells with tabs.</source>
        <translation>Названия столбцов не совпадают с числами по месту. Разделите ячейки табуляцией.</translation>
    </message>
    <message>
        <source>The column {name} holds something else. Choose another name.</source>
        <translation>В столбце {name} хранится другое. Выберите другое имя.</translation>
    </message>
    <message>
        <source>The column “{name}” holds an infinite value.</source>
        <translation>В столбце «{name}» есть бесконечное значение.</translation>
    </message>
    <message>
        <source>The column “{name}” holds text where numbers belong.</source>
        <translation>В столбце «{name}» текст вместо чисел.</translation>
    </message>
    <message>
        <source>The column “{name}” is in {unit}, but the model learned it in {expected}.</source>
        <translation>Единица столбца «{name}» — {unit}, а при обучении модели была {expected}.</translation>
    </message>
    <message>
        <source>The columns were put in the order of the rows.</source>
        <translation>Столбцы расставлены в порядке строк.</translation>
    </message>
    <message>
        <source>The commonest grade is “{grade}”, with {count} of {total} samples.</source>
        <translation>Самый частый сорт — «{grade}»: {count} из {total}.</translation>
    </message>
    <message>
        <source>The connection failed: {cause}</source>
        <translation>Сбой соединения: {cause}</translation>
    </message>
    <message>
        <source>The counts of a confusion matrix must be numbers, zero or more.</source>
        <translation>В матрице ошибок должны быть неотрицательные числа.</translation>
    </message>
    <message>
        <source>The counts under {name} are not the sums of the others.</source>
        <translation>Числа в {name} не равны суммам остальных.</translation>
    </message>
    <message>
        <source>The darker the cell, the higher the kappa.</source>
        <translation>Чем темнее ячейка, тем выше каппа.</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>The data have changed since this comparison.</source>
        <translation>После этого сравнения данные изменились.</translation>
    </message>
    <message>
        <source>The data have changed since this run was trained.</source>
        <translation>После обучения этого прогона данные изменились.</translation>
    </message>
    <message>
        <source>The data have changed since this search began.</source>
        <translation>После начала этого поиска данные изменились.</translation>
    </message>
    <message>
        <source>The decimal mark must be a point or a comma.</source>
        <translation>Десятичный разделитель должен быть точкой или запятой.</translation>
    </message>
    <message>
        <source>The delay is the distance from the sensor, divided by the belt&apos;s speed, less the actuator&apos;s lag. Keep hands clear: a test moves the gate.</source>
        <translation>Задержка — это расстояние от датчика, делённое на скорость ленты, минус время отклика привода. Уберите руки: при проверке заслонка движется.</translation>
    </message>
    <message>
        <source>The device changed its channels or its unit. Measure again.</source>
        <translation>Устройство сменило каналы или единицу. Измерьте снова.</translation>
    </message>
    <message>
        <source>The device does not answer.</source>
        <translation>Устройство не отвечает.</translation>
    </message>
    <message>
        <source>The device has changed its unit. Set it back, or start again.</source>
        <translation>Устройство сменило единицу. Верните прежнюю или начните заново.</translation>
    </message>
    <message>
        <source>The device has changed. Measure {name} as well.</source>
        <translation>Устройство изменилось. Измерьте также {name}.</translation>
    </message>
    <message>
        <source>The device has stopped reading. Check its power and the handshake, then connect again.</source>
        <translation>Устройство перестало принимать данные. Проверьте питание и управление потоком, затем подключитесь снова.</translation>
    </message>
    <message>
        <source>The device is not connected.</source>
        <translation>Устройство не подключено.</translation>
    </message>
    <message>
        <source>The device seems to send: {names}.</source>
        <translation>Похоже, устройство передаёт: {names}.</translation>
    </message>
    <message>
        <source>The device sends</source>
        <translation>Передача</translation>
    </message>
    <message>
        <source>The device sends lines that this protocol does not understand. Look at them under “Traffic”, and check the protocol and the channels.</source>
        <translation>Устройство передаёт строки, непонятные этому протоколу. Посмотрите их на странице «Обмен» и проверьте протокол и каналы.</translation>
    </message>
    <message>
        <source>The device sends nothing at {settings}. Check its power, the cable, the baud rate and, on Modbus, the device id.</source>
        <translation>При {settings} устройство ничего не передаёт. Проверьте питание, кабель, скорость, а для Modbus — и адрес устройства.</translation>
    </message>
    <message>
        <source>The device sends nothing. Check the port and the sorter&apos;s power.</source>
        <translation>Устройство ничего не передаёт. Проверьте порт и питание сортировщика.</translation>
    </message>
    <message>
        <source>The device was unplugged. Check the cable, then connect again.</source>
        <translation>Устройство отсоединено. Проверьте кабель и подключитесь снова.</translation>
    </message>
    <message>
        <source>The expert is ahead</source>
        <translation>Эксперт впереди</translation>
    </message>
    <message>
        <source>The experts&apos; mean or median, which is cut into the grade.</source>
        <translation>Среднее или медиана баллов экспертов; по ним определяется сорт.</translation>
    </message>
    <message>
        <source>The features in use on which it votes for this sample</source>
        <translation>Используемые признаки, по которым он голосует за этот образец</translation>
    </message>
    <message>
        <source>The features must be measured before they can be searched.</source>
        <translation>Перед поиском признаки нужно оценить.</translation>
    </message>
    <message>
        <source>The first {count} channels are plotted.</source>
        <translation>Показаны первые каналы ({count}).</translation>
    </message>
    <message numerus="yes">
        <source>The first {shown} of {n} rows are shown.</source>
        <translation>
            <numerusform>Показаны первые {shown} из {n} строки.</numerusform>
            <numerusform>Показаны первые {shown} из {n} строк.</numerusform>
            <numerusform>Показаны первые {shown} из {n} строк.</numerusform>
        </translation>
    </message>
    <message>
        <source>The formula applied to the summed counts of all comparisons.</source>
        <translation>Формула, применённая к суммарным количествам всех сравнений.</translation>
    </message>
    <message numerus="yes">
        <source>The gates were not armed for {n} objects, which went to the safe gate.</source>
        <translation>
            <numerusform>При выключенных заслонках в безопасный выход ушёл {n} объект.</numerusform>
            <numerusform>При выключенных заслонках в безопасный выход ушли {n} объекта.</numerusform>
            <numerusform>При выключенных заслонках в безопасный выход ушли {n} объектов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grade given in this row.</source>
        <translation>Сорт, присвоенный в этой строке.</translation>
    </message>
    <message>
        <source>The grade that wins the most pairs.</source>
        <translation>Сорт, победивший в наибольшем числе пар.</translation>
    </message>
    <message>
        <source>The grade whose mean is nearest, allowing for its spread. Simple and fast.</source>
        <translation>Сорт с ближайшим средним, с учётом разброса. Просто и быстро.</translation>
    </message>
    <message>
        <source>The grade whose worst defeat is the mildest.</source>
        <translation>Сорт, у которого худшее поражение самое лёгкое.</translation>
    </message>
    <message>
        <source>The grade with the largest sum of confidences.</source>
        <translation>Сорт с наибольшей суммой уверенностей.</translation>
    </message>
    <message>
        <source>The grade&apos;s share of the scores. It is no probability.</source>
        <translation>Доля сорта в сумме оценок. Это не вероятность.</translation>
    </message>
    <message>
        <source>The grades differ most in “{feature}”.</source>
        <translation>Сильнее всего сорта различаются по признаку «{feature}».</translation>
    </message>
    <message>
        <source>The grades given by the expert whom the header names.</source>
        <translation>Сорта, которые присвоил эксперт, названный в заголовке.</translation>
    </message>
    <message>
        <source>The grades have an order, best first</source>
        <translation>Сорта упорядочены, начиная с лучшего</translation>
    </message>
    <message>
        <source>The grades have no order.</source>
        <translation>Сорта не упорядочены.</translation>
    </message>
    <message>
        <source>The grades of a scale must be finite and all different.</source>
        <translation>Значения шкалы должны быть конечными и различными.</translation>
    </message>
    <message>
        <source>The grades of “{name}” have no order, so they have no median or mean.</source>
        <translation>Сорта показателя «{name}» не упорядочены, поэтому у них нет ни медианы, ни среднего.</translation>
    </message>
    <message>
        <source>The header is one cell short, so the first column has no name.</source>
        <translation>В заголовке на одну ячейку меньше, поэтому у первого столбца нет имени.</translation>
    </message>
    <message>
        <source>The highest</source>
        <translation>Высшие</translation>
    </message>
    <message>
        <source>The highest is best</source>
        <translation>Высший — лучший</translation>
    </message>
    <message>
        <source>The ids of weights and tiles</source>
        <translation>Номера гирь и пластин</translation>
    </message>
    <message>
        <source>The incoming mix adds up to {total}, not 100%.</source>
        <translation>Состав на входе в сумме даёт {total}, а не 100%.</translation>
    </message>
    <message>
        <source>The incoming mix holds “{grade}”, but no sample has that grade.</source>
        <translation>В составе на входе есть «{grade}», но образцов такого сорта нет.</translation>
    </message>
    <message>
        <source>The known grade of the pieces that are being fed</source>
        <translation>Известный сорт подаваемых объектов</translation>
    </message>
    <message>
        <source>The known true grade.</source>
        <translation>Известный истинный сорт.</translation>
    </message>
    <message>
        <source>The larger it is, the more the nearest samples alone decide.</source>
        <translation>Чем она больше, тем больше решают одни ближайшие образцы.</translation>
    </message>
    <message>
        <source>The largest {shown} of {total}</source>
        <translation>Наибольшие {shown} из {total}</translation>
    </message>
    <message>
        <source>The last doubling, from {half} to {whole} training samples, is the guide; the next usually brings less.</source>
        <translation>Ориентир — последнее удвоение обучающей выборки, с {half} до {whole}; следующее обычно даёт меньше.</translation>
    </message>
    <message>
        <source>The last piece is still on {name}.</source>
        <translation>{name}: предыдущий объект ещё не снят.</translation>
    </message>
    <message>
        <source>The leader</source>
        <translation>Лидер</translation>
    </message>
    <message>
        <source>The leading model on this expert&apos;s samples, against the same truth.</source>
        <translation>Модель-лидер на образцах этого эксперта, по той же истине.</translation>
    </message>
    <message>
        <source>The limit of “{grade}” must lie above 0 and below 100%.</source>
        <translation>Допуск для «{grade}» должен быть больше 0 и меньше 100%.</translation>
    </message>
    <message>
        <source>The limits cannot be applied.</source>
        <translation>Допуски нельзя применить.</translation>
    </message>
    <message>
        <source>The locked test lot was left out.</source>
        <translation>Отложенная тестовая партия исключена.</translation>
    </message>
    <message>
        <source>The log odds of being right, less those of chance. The panel&apos;s mean is 1.</source>
        <translation>Логарифм шансов верного ответа за вычетом случайных. Среднее по комиссии — 1.</translation>
    </message>
    <message>
        <source>The lowest</source>
        <translation>Низшие</translation>
    </message>
    <message>
        <source>The lowest is best</source>
        <translation>Низший — лучший</translation>
    </message>
    <message>
        <source>The lowest score must lie below the highest, and the step must fit between them.</source>
        <translation>Низший балл должен быть меньше высшего, а шаг — умещаться между ними.</translation>
    </message>
    <message>
        <source>The matrix is {rows} by {columns}, but needs a row and a column for each grade.</source>
        <translation>Размер матрицы — {rows} на {columns}, а нужны строка и столбец на каждый сорт.</translation>
    </message>
    <message>
        <source>The mean of the grades&apos; recalls: a rare grade counts as much.</source>
        <translation>Средняя полнота по сортам: редкий сорт весит столько же.</translation>
    </message>
    <message>
        <source>The mean over the whole lot.</source>
        <translation>Среднее по всей партии.</translation>
    </message>
    <message>
        <source>The mean recall of the grades that occur.</source>
        <translation>Средняя полнота по встречающимся сортам.</translation>
    </message>
    <message>
        <source>The mean squared error of the probability. Lower is better.</source>
        <translation>Средний квадрат ошибки вероятности. Чем меньше, тем лучше.</translation>
    </message>
    <message>
        <source>The middle vote, weighted by the ratings.</source>
        <translation>Срединный голос, взвешенный по рейтингам.</translation>
    </message>
    <message>
        <source>The model has no limits, so there is no verdict. Set them in Matrix.</source>
        <translation>У модели нет допусков, поэтому нет и вердикта. Задайте их на вкладке «Матрица».</translation>
    </message>
    <message>
        <source>The model is ahead</source>
        <translation>Модель впереди</translation>
    </message>
    <message>
        <source>The model is damaged: its parts do not fit together. Train it again.</source>
        <translation>Модель повреждена: её части не согласуются. Обучите её заново.</translation>
    </message>
    <message>
        <source>The model is still being opened.</source>
        <translation>Модель ещё открывается.</translation>
    </message>
    <message>
        <source>The model needs a table with {count} features.</source>
        <translation>Модели нужна таблица с числом признаков {count}.</translation>
    </message>
    <message>
        <source>The model needs {names}, which pictures do not yield. Give it a table.</source>
        <translation>Модели нужны {names}, а по фото их не получить. Дайте ей таблицу.</translation>
    </message>
    <message>
        <source>The model needs “{feature}”, and the sorter&apos;s channels are {channels}.</source>
        <translation>Модели нужен признак «{feature}», а каналы сортировщика — {channels}.</translation>
    </message>
    <message>
        <source>The model&apos;s share of right answers less the expert&apos;s, in points, on the same samples and truth. * marks a clear difference. A cell opens the samples that only the expert had right.</source>
        <translation>Доля верных ответов модели минус доля эксперта, в п. п., на тех же образцах и по той же истине. * — явная разница. Ячейка открывает образцы, где прав только эксперт.</translation>
    </message>
    <message numerus="yes">
        <source>The models learned the consensus; all are scored against the reference on {n} samples that they had not seen.</source>
        <translation>
            <numerusform>Модели обучены на консенсусе; все проверены по эталону на {n} новом для них образце.</numerusform>
            <numerusform>Модели обучены на консенсусе; все проверены по эталону на {n} новых для них образцах.</numerusform>
            <numerusform>Модели обучены на консенсусе; все проверены по эталону на {n} новых для них образцах.</numerusform>
        </translation>
    </message>
    <message>
        <source>The most alike samples vote; one with a surer grade attracts from farther.</source>
        <translation>Голосуют самые похожие образцы; чем надёжнее сорт образца, тем дальше он притягивает.</translation>
    </message>
    <message>
        <source>The name “{name}” is already in use.</source>
        <translation>Имя «{name}» уже занято.</translation>
    </message>
    <message numerus="yes">
        <source>The newest {n} are shown.</source>
        <translation>
            <numerusform>Показаны последние: {n}.</numerusform>
            <numerusform>Показаны последние: {n}.</numerusform>
            <numerusform>Показаны последние: {n}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next object is the calibration&apos;s check piece.</source>
        <translation>Следующий объект — контрольный объект калибровки.</translation>
    </message>
    <message>
        <source>The number of independent samples must be above zero.</source>
        <translation>Число независимых образцов должно быть больше нуля.</translation>
    </message>
    <message>
        <source>The order leaves out {grades}. Name every grade in it.</source>
        <translation>В порядке не хватает {grades}. Перечислите все сорта.</translation>
    </message>
    <message>
        <source>The order names {grade} twice.</source>
        <translation>Сорт {grade} указан в порядке дважды.</translation>
    </message>
    <message>
        <source>The order names {grade}, which is no grade.</source>
        <translation>В порядке указано {grade}, но такого сорта нет.</translation>
    </message>
    <message>
        <source>The order of grades lacks {grades}, found in column {column}.</source>
        <translation>В порядке сортов нет {grades} из столбца {column}.</translation>
    </message>
    <message>
        <source>The order of {attribute}</source>
        <translation>Порядок сортов {attribute}</translation>
    </message>
    <message>
        <source>The ordered scale of {attribute} has no place for {grades}. Give the order of all grades, best first.</source>
        <translation>На порядковой шкале {attribute} нет места для {grades}. Задайте порядок всех сортов, начиная с лучшего.</translation>
    </message>
    <message>
        <source>The other scores run from {low} to {high}.</source>
        <translation>Остальные баллы — от {low} до {high}.</translation>
    </message>
    <message>
        <source>The others&apos; verdict</source>
        <translation>Мнение остальных</translation>
    </message>
    <message>
        <source>The panel&apos;s consensus</source>
        <translation>Консенсус комиссии</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>Вставленный текст</translation>
    </message>
    <message>
        <source>The piece reaches the gate before it can move. Slow the belt down.</source>
        <translation>Объект доходит до заслонки раньше, чем она срабатывает. Замедлите ленту.</translation>
    </message>
    <message>
        <source>The project already holds all of this table.</source>
        <translation>Вся эта таблица уже есть в проекте.</translation>
    </message>
    <message>
        <source>The project has adopted another consensus: {rule}.</source>
        <translation>В проекте принят другой консенсус: {rule}.</translation>
    </message>
    <message>
        <source>The project has no column “{name}”.</source>
        <translation>В проекте нет столбца «{name}».</translation>
    </message>
    <message>
        <source>The project has no grades yet. Import a table that has some.</source>
        <translation>В проекте пока нет сортов. Импортируйте таблицу с ними.</translation>
    </message>
    <message>
        <source>The project has no pictures to measure.</source>
        <translation>В проекте нет фото для измерения.</translation>
    </message>
    <message>
        <source>The project has no results to report yet.</source>
        <translation>В проекте пока нет результатов для отчёта.</translation>
    </message>
    <message>
        <source>The project has no sorter. Add one in the Rig tab.</source>
        <translation>В проекте нет сортировщика. Добавьте его на вкладке «Стенд».</translation>
    </message>
    <message>
        <source>The project has {column} as a number. Delete it there to import it as a category.</source>
        <translation>В проекте столбец {column} числовой. Удалите его там, чтобы импортировать как категорию.</translation>
    </message>
    <message>
        <source>The project has {name} as grades, not as scores.</source>
        <translation>В проекте показатель {name} задан сортами, а не баллами.</translation>
    </message>
    <message>
        <source>The project is damaged: {cause}.</source>
        <translation>Проект повреждён: {cause}.</translation>
    </message>
    <message>
        <source>The published rule, after its two stages</source>
        <translation>Исходное правило после двух этапов</translation>
    </message>
    <message>
        <source>The rating of {expert}</source>
        <translation>Рейтинг эксперта {expert}</translation>
    </message>
    <message>
        <source>The rating of {expert} must be 0 or more.</source>
        <translation>Рейтинг эксперта {expert} должен быть не меньше 0.</translation>
    </message>
    <message>
        <source>The recording has ended.</source>
        <translation>Запись закончилась.</translation>
    </message>
    <message>
        <source>The reference is “{grade}”.</source>
        <translation>Эталон — «{grade}».</translation>
    </message>
    <message>
        <source>The reference of sample {id}</source>
        <translation>Эталон образца {id}</translation>
    </message>
    <message>
        <source>The reference {value} is not a number.</source>
        <translation>Эталон {value} — не число.</translation>
    </message>
    <message>
        <source>The row loses</source>
        <translation>Строка проигрывает</translation>
    </message>
    <message>
        <source>The row wins</source>
        <translation>Строка побеждает</translation>
    </message>
    <message>
        <source>The rows differ in length: row 1 has {first} cells, row {row} has {found}.</source>
        <translation>Строки разной длины: ячеек в строке 1 — {first}, в строке {row} — {found}.</translation>
    </message>
    <message>
        <source>The ruling is “{grade}”.</source>
        <translation>Решение — «{grade}».</translation>
    </message>
    <message>
        <source>The runs are not scored</source>
        <translation>Метрики прогонов не рассчитаны</translation>
    </message>
    <message>
        <source>The same for every sample</source>
        <translation>Одинаковые у всех образцов</translation>
    </message>
    <message>
        <source>The sample keeps its picture</source>
        <translation>У образца остаётся прежнее фото</translation>
    </message>
    <message>
        <source>The samples&apos; mean votes do not differ.</source>
        <translation>Средние оценки образцов не различаются.</translation>
    </message>
    <message>
        <source>The scale has changed since this run. Train again to keep the limits.</source>
        <translation>После этого прогона шкала изменилась. Чтобы соблюсти допуски, обучите заново.</translation>
    </message>
    <message>
        <source>The scores run from {low} to {high}.</source>
        <translation>Диапазон баллов — от {low} до {high}.</translation>
    </message>
    <message>
        <source>The scores tie, so the larger grade wins.</source>
        <translation>Оценки равны, поэтому побеждает более многочисленный сорт.</translation>
    </message>
    <message>
        <source>The search decides on the selected features</source>
        <translation>О выбранных признаках решает поиск</translation>
    </message>
    <message>
        <source>The search is deleted.</source>
        <translation>Поиск удалён.</translation>
    </message>
    <message>
        <source>The search stops at {size} features by default.</source>
        <translation>По умолчанию поиск останавливается на размере {size}.</translation>
    </message>
    <message>
        <source>The selected samples, or all of the list if none is selected.</source>
        <translation>Выбранные образцы, а если ничего не выбрано — весь список.</translation>
    </message>
    <message>
        <source>The sensors&apos; standard deviation, against the apples&apos; own.</source>
        <translation>СКО датчиков относительно СКО самих яблок.</translation>
    </message>
    <message>
        <source>The separator must be one character, such as a comma or a tab.</source>
        <translation>Разделитель должен быть одним символом, например запятой или табуляцией.</translation>
    </message>
    <message>
        <source>The setting {name} is wrong: {cause}.</source>
        <translation>Параметр {name} задан неверно: {cause}.</translation>
    </message>
    <message>
        <source>The setting {name} must be a number from {low} to {high}.</source>
        <translation>Параметр {name} должен быть числом от {low} до {high}.</translation>
    </message>
    <message>
        <source>The setting {name} must be a whole number from {low} to {high}.</source>
        <translation>Параметр {name} должен быть целым числом от {low} до {high}.</translation>
    </message>
    <message>
        <source>The setting {name} must be one of: {choices}.</source>
        <translation>Допустимые значения параметра {name}: {choices}.</translation>
    </message>
    <message>
        <source>The setting {name} must be true or false.</source>
        <translation>Параметр {name} должен быть true или false.</translation>
    </message>
    <message>
        <source>The share of a sample&apos;s pairs of votes that agree.</source>
        <translation>Доля совпадающих пар голосов по образцу.</translation>
    </message>
    <message>
        <source>The share of all that comes in that goes to this bin.</source>
        <translation>Доля всего потока, идущая в этот бункер.</translation>
    </message>
    <message>
        <source>The share of the samples with a reference that get their reference grade.</source>
        <translation>Доля образцов с эталоном, получающих свой эталонный сорт.</translation>
    </message>
    <message>
        <source>The share of the variance that is due to the samples. First index: 1 if each sample has experts of its own, 2 if strictness counts as disagreement, 3 if it does not. Second index: 1 for one vote, k for the panel&apos;s mean.</source>
        <translation>Доля дисперсии, обусловленная образцами. Первый индекс: 1 — у каждого образца свои эксперты, 2 — строгость считается расхождением, 3 — не считается. Второй индекс: 1 — для одного голоса, k — для среднего по комиссии.</translation>
    </message>
    <message>
        <source>The share of this grade&apos;s samples that vote for the sample</source>
        <translation>Доля образцов этого сорта, голосующих за образец</translation>
    </message>
    <message>
        <source>The smallest size within one standard error of the best.</source>
        <translation>Наименьший размер в пределах одной стандартной ошибки от лучшего.</translation>
    </message>
    <message>
        <source>The sorter did not answer the command {name}.</source>
        <translation>Сортировщик не ответил на команду {name}.</translation>
    </message>
    <message>
        <source>The sorter does not start. Check that it can receive.</source>
        <translation>Сортировщик не запускается. Проверьте, принимает ли он данные.</translation>
    </message>
    <message>
        <source>The sorter has no such gate, or cannot keep that timing.</source>
        <translation>У сортировщика нет такой заслонки или он не может выдержать такие интервалы.</translation>
    </message>
    <message>
        <source>The sorter is running. Stop it first.</source>
        <translation>Сортировщик работает. Сначала остановите его.</translation>
    </message>
    <message numerus="yes">
        <source>The sorter never said where {n} objects went. Inspect the bins.</source>
        <translation>
            <numerusform>Сортировщик не сообщил, куда ушёл {n} объект. Осмотрите бункеры.</numerusform>
            <numerusform>Сортировщик не сообщил, куда ушли {n} объекта. Осмотрите бункеры.</numerusform>
            <numerusform>Сортировщик не сообщил, куда ушли {n} объектов. Осмотрите бункеры.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sorter refused the command {name}: {cause}.</source>
        <translation>Сортировщик отклонил команду {name}: {cause}.</translation>
    </message>
    <message numerus="yes">
        <source>The sorter sent {n} objects to other gates than it was told.</source>
        <translation>
            <numerusform>Сортировщик направил {n} объект не к тем заслонкам, что были заданы.</numerusform>
            <numerusform>Сортировщик направил {n} объекта не к тем заслонкам, что были заданы.</numerusform>
            <numerusform>Сортировщик направил {n} объектов не к тем заслонкам, что были заданы.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sorter speaks version {theirs} of the protocol, and GradeStudio {ours}.</source>
        <translation>У сортировщика версия протокола {theirs}, а у GradeStudio — {ours}.</translation>
    </message>
    <message>
        <source>The sorter was reset in mid-run. Check its power.</source>
        <translation>Сортировщик перезапустился во время работы. Проверьте питание.</translation>
    </message>
    <message>
        <source>The sorter&apos;s calibration has no check piece.</source>
        <translation>В калибровке сортировщика нет контрольного объекта.</translation>
    </message>
    <message>
        <source>The spread is rough with under {count} passes.</source>
        <translation>При числе проходов меньше {count} разброс оценён грубо.</translation>
    </message>
    <message>
        <source>The subfolders&apos; names are grades</source>
        <translation>Имена подпапок — это сорта</translation>
    </message>
    <message>
        <source>The subsets that beat every cheaper one.</source>
        <translation>Наборы, превосходящие все более дешёвые.</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>Язык системы</translation>
    </message>
    <message>
        <source>The table has no column “{name}”.</source>
        <translation>В таблице нет столбца «{name}».</translation>
    </message>
    <message>
        <source>The table has no row {row} to correct.</source>
        <translation>В таблице нет строки {row}, которую нужно исправить.</translation>
    </message>
    <message>
        <source>The table has several columns “{name}”.</source>
        <translation>В таблице несколько столбцов «{name}».</translation>
    </message>
    <message>
        <source>The table holds no grade for {attribute}.</source>
        <translation>В таблице нет сортов для показателя {attribute}.</translation>
    </message>
    <message>
        <source>The table needs the columns {names}.</source>
        <translation>В таблице нужны столбцы: {names}.</translation>
    </message>
    <message>
        <source>The table shows</source>
        <translation>В таблице</translation>
    </message>
    <message>
        <source>The table&apos;s first rows</source>
        <translation>Первые строки таблицы</translation>
    </message>
    <message>
        <source>The text cannot be read as a matrix.</source>
        <translation>Текст не удаётся прочитать как матрицу.</translation>
    </message>
    <message>
        <source>The ticked classifiers are tested on the same unseen samples, beside the baseline and your experts.</source>
        <translation>Отмеченные классификаторы проверяются на одних и тех же новых для них образцах вместе с базовым уровнем и вашими экспертами.</translation>
    </message>
    <message>
        <source>The totals were left out.</source>
        <translation>Итоги пропущены.</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Переводы выполнены языковой моделью.</translation>
    </message>
    <message>
        <source>The true value is the gain times the device&apos;s reading, plus the offset.</source>
        <translation>Истинное значение равно показанию устройства, умноженному на коэффициент, плюс смещение.</translation>
    </message>
    <message>
        <source>The two columns share no grade. Check that they name grades alike.</source>
        <translation>В двух столбцах нет общих сортов. Проверьте, одинаково ли они названы.</translation>
    </message>
    <message>
        <source>The two stages cannot run</source>
        <translation>Два этапа выполнить нельзя</translation>
    </message>
    <message>
        <source>The two stages keep {kept} of {features} features and {left} of {size} samples.</source>
        <translation>После двух этапов осталось признаков: {kept} из {features}, образцов: {left} из {size}.</translation>
    </message>
    <message>
        <source>The two stages were cancelled</source>
        <translation>Два этапа отменены</translation>
    </message>
    <message>
        <source>The values set by hand do not fit these features and grades.</source>
        <translation>Заданные вручную значения не подходят к этим признакам и сортам.</translation>
    </message>
    <message>
        <source>The verdict comes when the lot ends.</source>
        <translation>Вердикт появится по окончании партии.</translation>
    </message>
    <message>
        <source>The verdict holds for the mix of grades that was fed.</source>
        <translation>Вердикт верен для поданного состава сортов.</translation>
    </message>
    <message>
        <source>The vote of {expert} for sample {id}</source>
        <translation>Голос эксперта {expert} за образец {id}</translation>
    </message>
    <message>
        <source>The vote of {expert} in trial {trial}.</source>
        <translation>Голос эксперта {expert} в попытке {trial}.</translation>
    </message>
    <message numerus="yes">
        <source>The votes are split on {n} samples.</source>
        <translation>
            <numerusform>Голоса разошлись по {n} образцу.</numerusform>
            <numerusform>Голоса разошлись по {n} образцам.</numerusform>
            <numerusform>Голоса разошлись по {n} образцам.</numerusform>
        </translation>
    </message>
    <message>
        <source>The votes yield no grade.</source>
        <translation>Голоса не дают сорта.</translation>
    </message>
    <message>
        <source>The votes yield “{grade}”.</source>
        <translation>По голосам — «{grade}».</translation>
    </message>
    <message>
        <source>The weight of this expert&apos;s vote in the consensus.</source>
        <translation>Вес голоса этого эксперта в консенсусе.</translation>
    </message>
    <message>
        <source>The weights are learned anew when you let go.</source>
        <translation>Веса пересчитаются, когда отпустите.</translation>
    </message>
    <message>
        <source>The weights must be one of: {names}.</source>
        <translation>Допустимые веса: {names}.</translation>
    </message>
    <message>
        <source>The white of {name} is clipped at {value}. Shorten the exposure, and measure dark and white again.</source>
        <translation>Белый в канале {name} достиг насыщения ({value}). Сократите экспозицию и снова измерьте тёмный и белый.</translation>
    </message>
    <message>
        <source>The white of {name} is too close to its dark. Check the lamp.</source>
        <translation>Белый в канале {name} слишком близок к тёмному. Проверьте лампу.</translation>
    </message>
    <message>
        <source>The window was killed, so sorting stopped.</source>
        <translation>Окно было аварийно закрыто, и сортировка остановилась.</translation>
    </message>
    <message>
        <source>The {count} leading classifiers are drawn.</source>
        <translation>Показаны лучшие классификаторы ({count}).</translation>
    </message>
    <message>
        <source>The ε of “{feature}” is locked.</source>
        <translation>ε признака «{feature}» закреплён.</translation>
    </message>
    <message>
        <source>There are no features to learn from. Import a table of measurements.</source>
        <translation>Нет признаков для обучения. Импортируйте таблицу измерений.</translation>
    </message>
    <message>
        <source>There are no features yet. Measure the pictures in the Samples tab.</source>
        <translation>Признаков пока нет. Измерьте фото на вкладке «Образцы».</translation>
    </message>
    <message>
        <source>There are no samples.</source>
        <translation>Образцов нет.</translation>
    </message>
    <message>
        <source>There are only {units} independent samples or groups, so {units} folds were used instead of {asked}.</source>
        <translation>Независимых образцов или групп всего {units}, поэтому число блоков — {units}, а не {asked}.</translation>
    </message>
    <message>
        <source>There is no attribute “{name}”. The project has: {names}.</source>
        <translation>Показателя «{name}» нет. В проекте есть: {names}.</translation>
    </message>
    <message>
        <source>There is no encoding {encoding}.</source>
        <translation>Кодировки {encoding} нет.</translation>
    </message>
    <message>
        <source>There is no expert {expert} to rate. The experts are: {names}.</source>
        <translation>Эксперта {expert} нет. Есть эксперты: {names}.</translation>
    </message>
    <message>
        <source>There is no feature “{name}”.</source>
        <translation>Признака «{name}» нет.</translation>
    </message>
    <message>
        <source>There is no folder {folder}.</source>
        <translation>Папки {folder} нет.</translation>
    </message>
    <message>
        <source>There is no grade “{name}”. The grades are {grades}.</source>
        <translation>Сорта «{name}» нет. Есть сорта: {grades}.</translation>
    </message>
    <message>
        <source>There is no graded sample with a weight above zero to train on.</source>
        <translation>Для обучения нет оценённых образцов с весом больше нуля.</translation>
    </message>
    <message>
        <source>There is no lot “{name}”. The lots are {names}.</source>
        <translation>Партии «{name}» нет. Есть партии: {names}.</translation>
    </message>
    <message>
        <source>There is no model named {name}. Choose from: {names}.</source>
        <translation>Модели {name} нет. Выберите из: {names}.</translation>
    </message>
    <message>
        <source>There is no port {port}. Plug the device in and choose its port.</source>
        <translation>Порта {port} нет. Подсоедините устройство и выберите его порт.</translation>
    </message>
    <message>
        <source>There is no project {file}.</source>
        <translation>Проекта {file} нет.</translation>
    </message>
    <message>
        <source>There is no room for a backup in {folder}.</source>
        <translation>В папке {folder} нет места для резервной копии.</translation>
    </message>
    <message>
        <source>There is no sample with the id “{id}”.</source>
        <translation>Образца с ID «{id}» нет.</translation>
    </message>
    <message>
        <source>There is no such calibration. The newest are {names}.</source>
        <translation>Такой калибровки нет. Последние: {names}.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Для этого не хватает памяти.</translation>
    </message>
    <message>
        <source>There is nothing to show here</source>
        <translation>Здесь нечего показать</translation>
    </message>
    <message>
        <source>There is one classifier for each pair of grades, and a rule joins their answers. None of those shown here was trained on this sample.</source>
        <translation>На каждую пару сортов — свой классификатор, а правило объединяет их ответы. Ни один из показанных не обучался на этом образце.</translation>
    </message>
    <message>
        <source>There must be one predicted grade for each actual grade.</source>
        <translation>Каждому истинному сорту должен отвечать один предсказанный.</translation>
    </message>
    <message>
        <source>There must be one weight for each sample.</source>
        <translation>У каждого образца должен быть один вес.</translation>
    </message>
    <message>
        <source>These are scores, to be averaged</source>
        <translation>Это баллы, их нужно усреднять</translation>
    </message>
    <message>
        <source>These experts have nothing to add about these samples.</source>
        <translation>Этим экспертам нечего добавить об этих образцах.</translation>
    </message>
    <message>
        <source>These files hold nothing new.</source>
        <translation>В этих файлах нет ничего нового.</translation>
    </message>
    <message>
        <source>These votes already have a scale.</source>
        <translation>У этих голосов уже есть шкала.</translation>
    </message>
    <message>
        <source>They cannot be compared in this way yet</source>
        <translation>Так их пока сравнить нельзя</translation>
    </message>
    <message>
        <source>They differ on {count} of {size} answers: the first is right on {first}, the second on {second}.</source>
        <translation>Расхождений — {count} из {size}: первый прав в {first}, второй — в {second}.</translation>
    </message>
    <message>
        <source>They drop the features, and then the samples, that mislead it.</source>
        <translation>Они убирают мешающие признаки, а затем образцы.</translation>
    </message>
    <message>
        <source>They have no order</source>
        <translation>Они не упорядочены</translation>
    </message>
    <message>
        <source>They start as AIAG&apos;s guide values. Check them against your own standard.</source>
        <translation>Изначально это нормативы AIAG. Сверьте их со своим стандартом.</translation>
    </message>
    <message>
        <source>They use the published rule, and remove samples until it recognises the rest. That is no accuracy: cross-validate to get one.</source>
        <translation>Исходное правило удаляет образцы, пока не распознает все оставшиеся. Это не точность: её даст кросс-валидация.</translation>
    </message>
    <message>
        <source>This device is simulated. No real instrument or reference was measured.</source>
        <translation>Это имитация устройства. Реальные приборы и эталоны не измерялись.</translation>
    </message>
    <message>
        <source>This expert graded no sample twice.</source>
        <translation>Этот эксперт не оценивал ни один образец дважды.</translation>
    </message>
    <message>
        <source>This expert graded no such sample.</source>
        <translation>Этот эксперт не оценивал таких образцов.</translation>
    </message>
    <message>
        <source>This expert&apos;s vote</source>
        <translation>Голос этого эксперта</translation>
    </message>
    <message>
        <source>This feature has no weight now, so nothing changes until you let go.</source>
        <translation>Сейчас у признака нет веса, поэтому, пока не отпустите, ничего не изменится.</translation>
    </message>
    <message>
        <source>This feature is switched off. Tick it in the list to let it vote.</source>
        <translation>Этот признак выключен. Чтобы он голосовал, отметьте его в списке.</translation>
    </message>
    <message>
        <source>This feature is the same in all graded samples, so it cannot tell them apart.</source>
        <translation>Этот признак одинаков у всех оценённых образцов и не различает их.</translation>
    </message>
    <message>
        <source>This is the classifier&apos;s own matrix, before the limits.</source>
        <translation>Это матрица самого классификатора, без учёта допусков.</translation>
    </message>
    <message numerus="yes">
        <source>This lot has been used for {n} tests; each further one makes it less of a test.</source>
        <translation>
            <numerusform>На этой партии проверяли уже {n} раз; с каждым разом проверка всё менее независима.</numerusform>
            <numerusform>На этой партии проверяли уже {n} раза; с каждым разом проверка всё менее независима.</numerusform>
            <numerusform>На этой партии проверяли уже {n} раз; с каждым разом проверка всё менее независима.</numerusform>
        </translation>
    </message>
    <message>
        <source>This lot has no log</source>
        <translation>У этой партии нет журнала</translation>
    </message>
    <message>
        <source>This lot is simulated. No real object was measured or sorted.</source>
        <translation>Это имитация партии. Реальные объекты не измерялись и не сортировались.</translation>
    </message>
    <message>
        <source>This lot is still running, or the program was killed. The figures cover the first {seconds} s.</source>
        <translation>Партия ещё идёт или программа была аварийно завершена. Данные охватывают первые {seconds} с.</translation>
    </message>
    <message>
        <source>This project&apos;s recipes</source>
        <translation>Схемы этого проекта</translation>
    </message>
    <message>
        <source>This run was only tested, so it has no model.</source>
        <translation>Этот прогон был только проверкой, поэтому модели у него нет.</translation>
    </message>
    <message>
        <source>This search around {model} would take about {minutes} minutes in each fold, and the limit is {limit}. Try fewer sizes, another method or a faster classifier.</source>
        <translation>Поиск с моделью {model} занял бы около {minutes} мин в каждом блоке, а предел — {limit}. Попробуйте меньший размер, другой метод или более быстрый классификатор.</translation>
    </message>
    <message>
        <source>This search was made with other features forced in or banned.</source>
        <translation>В этом поиске обязательными или запрещёнными были другие признаки.</translation>
    </message>
    <message numerus="yes">
        <source>This search will take about {n} minutes. Fewer sizes or a faster classifier would shorten it.</source>
        <translation>
            <numerusform>Поиск займёт примерно {n} минуту. Его ускорят меньший размер набора или более быстрый классификатор.</numerusform>
            <numerusform>Поиск займёт примерно {n} минуты. Его ускорят меньший размер набора или более быстрый классификатор.</numerusform>
            <numerusform>Поиск займёт примерно {n} минут. Его ускорят меньший размер набора или более быстрый классификатор.</numerusform>
        </translation>
    </message>
    <message>
        <source>This sorter is simulated. Ctrl+C ends it.</source>
        <translation>Это имитация сортировщика. Выход — Ctrl+C.</translation>
    </message>
    <message>
        <source>This statistic needs the order of the grades. Give the scale.</source>
        <translation>Для этой статистики нужен порядок сортов. Задайте шкалу.</translation>
    </message>
    <message>
        <source>This statistic needs to know who gave each vote.</source>
        <translation>Для этой статистики нужно знать, кто подал каждый голос.</translation>
    </message>
    <message>
        <source>This version of GradeStudio does not know models of the kind {kind}.</source>
        <translation>Эта версия GradeStudio не поддерживает модели типа {kind}.</translation>
    </message>
    <message>
        <source>This version of GradeStudio has no protocol “{name}”.</source>
        <translation>В этой версии GradeStudio нет протокола «{name}».</translation>
    </message>
    <message>
        <source>Those selected in another tab or in the matrix</source>
        <translation>Выбранные на другой вкладке или в матрице</translation>
    </message>
    <message>
        <source>Those without a vote</source>
        <translation>Без голосов</translation>
    </message>
    <message>
        <source>Three ordered grades, five simulated experts, drawn pictures.</source>
        <translation>Три упорядоченных сорта, пять имитированных экспертов, рисованные фото.</translation>
    </message>
    <message>
        <source>Three standard deviations. A piece this near to a limit may go either way.</source>
        <translation>Три стандартных отклонения. Объект, столь близкий к границе, может попасть по любую её сторону.</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>Пороги</translation>
    </message>
    <message>
        <source>Tick at least one classifier.</source>
        <translation>Отметьте хотя бы один классификатор.</translation>
    </message>
    <message>
        <source>Tick the channels to measure.</source>
        <translation>Отметьте каналы для измерения.</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Time, ms</source>
        <translation>Время, мс</translation>
    </message>
    <message>
        <source>To grade one sample, on the computer that made the run.</source>
        <translation>На один образец, на компьютере, где выполнен прогон.</translation>
    </message>
    <message>
        <source>To weigh costs, give each feature a cost or ban it.</source>
        <translation>Чтобы учесть стоимость, задайте её каждому признаку или запретите его.</translation>
    </message>
    <message>
        <source>Tolerance ±</source>
        <translation>Допуск ±</translation>
    </message>
    <message>
        <source>Too few samples have votes of the same experts.</source>
        <translation>Слишком мало образцов с голосами одних и тех же экспертов.</translation>
    </message>
    <message>
        <source>Too rare: {grades}.</source>
        <translation>Слишком редкие: {grades}.</translation>
    </message>
    <message>
        <source>Took row {row} for the columns&apos; units.</source>
        <translation>Строка {row} принята за единицы столбцов.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Сумма</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Обмен</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Обучить</translation>
    </message>
    <message>
        <source>Train a classifier to see which grades it confuses, and how often.</source>
        <translation>Обучите классификатор, чтобы увидеть, какие сорта он путает и как часто.</translation>
    </message>
    <message>
        <source>Train again</source>
        <translation>Обучить заново</translation>
    </message>
    <message>
        <source>Train again to see how each sample&apos;s pairs come out.</source>
        <translation>Обучите заново, чтобы увидеть исходы пар для каждого образца.</translation>
    </message>
    <message>
        <source>Train it</source>
        <translation>Обучить</translation>
    </message>
    <message>
        <source>Train it on all samples, to save it or to grade with it</source>
        <translation>Обучить на всех образцах, чтобы сохранить модель или определять ею сорт</translation>
    </message>
    <message>
        <source>Train one, and try it here on the simulated apple sorter or on your own.</source>
        <translation>Обучите её и испытайте здесь на имитаторе сортировки яблок или на своём сортировщике.</translation>
    </message>
    <message>
        <source>Train with these ε</source>
        <translation>Обучить с этими ε</translation>
    </message>
    <message>
        <source>Train with this subset</source>
        <translation>Обучить на наборе</translation>
    </message>
    <message>
        <source>Train {model}</source>
        <translation>Обучить {model}</translation>
    </message>
    <message>
        <source>Training on all samples</source>
        <translation>Обучение на всех образцах</translation>
    </message>
    <message>
        <source>Training samples</source>
        <translation>Обучающие образцы</translation>
    </message>
    <message>
        <source>Training the pairs that graded this sample…</source>
        <translation>Обучение пар, оценивших этот образец…</translation>
    </message>
    <message>
        <source>Training {model}</source>
        <translation>Обучение: {model}</translation>
    </message>
    <message>
        <source>Training “{model}” on fewer samples…</source>
        <translation>Обучение «{model}» на меньших выборках…</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>Обучение…</translation>
    </message>
    <message>
        <source>Treat the selected grades as one, in a second attribute. No vote changes.</source>
        <translation>Считать выбранные сорта одним во втором показателе, для анализа. Голоса не меняются.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Деревьев</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Попытка</translation>
    </message>
    <message>
        <source>Tries several kinds of classifier on your samples, and blends the best.</source>
        <translation>Пробует на ваших образцах разные классификаторы и объединяет лучшие.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Истина</translation>
    </message>
    <message>
        <source>True grade</source>
        <translation>Истинный сорт</translation>
    </message>
    <message>
        <source>True grades in rows</source>
        <translation>Истинные сорта в строках</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>Истинное значение</translation>
    </message>
    <message>
        <source>True {channel}</source>
        <translation>{channel}, истинное значение</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Try the simulated sorter</source>
        <translation>Попробовать имитатор</translation>
    </message>
    <message>
        <source>Try this size</source>
        <translation>Попробовать этот размер</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Настройка</translation>
    </message>
    <message>
        <source>Tune all ε</source>
        <translation>Подобрать все ε</translation>
    </message>
    <message>
        <source>Tuned by hand on these same samples, so the figures are optimistic.</source>
        <translation>Настроено вручную на этих же образцах, поэтому метрики завышены.</translation>
    </message>
    <message>
        <source>Tuned by hand, optimistic</source>
        <translation>Ручная настройка, завышено</translation>
    </message>
    <message>
        <source>Tuning on the locked test lot would use it up. Choose a cross-validated run.</source>
        <translation>Настройка на отложенной тестовой партии израсходовала бы её. Выберите прогон с кросс-валидацией.</translation>
    </message>
    <message>
        <source>Tuning to the limits</source>
        <translation>Настройка под допуски</translation>
    </message>
    <message>
        <source>Tuning took the leave-one-out accuracy from {before} to {after}. Cross-validate to see whether that holds.</source>
        <translation>Подбор изменил точность скользящего контроля с {before} до {after}. Проверьте это кросс-валидацией.</translation>
    </message>
    <message>
        <source>Two channels fill {feature}. Give one another feature.</source>
        <translation>Признак {feature} заполняют два канала. Назначьте одному из них другой признак.</translation>
    </message>
    <message>
        <source>Two stages</source>
        <translation>Два этапа</translation>
    </message>
    <message>
        <source>Type a whole number from 0 to {most}, the pieces of “{grade}” that were fed.</source>
        <translation>Введите целое число от 0 до {most}: столько подано объектов сорта «{grade}».</translation>
    </message>
    <message>
        <source>Type in a scale and the samples yourself.</source>
        <translation>Введите шкалу и образцы вручную.</translation>
    </message>
    <message>
        <source>Type or paste the counts. The grades&apos; names are optional.</source>
        <translation>Введите или вставьте количества. Названия сортов необязательны.</translation>
    </message>
    <message>
        <source>Type the right score under “Read as”, or the same again to confirm it.</source>
        <translation>Введите верный балл в «Читать как» или тот же, чтобы подтвердить его.</translation>
    </message>
    <message>
        <source>Type what each of the selected features costs to measure</source>
        <translation>Введите стоимость измерения каждого из выбранных признаков</translation>
    </message>
    <message>
        <source>Type your answer, then press Enter</source>
        <translation>Введите ответ и нажмите Enter</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Отменено</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Единица</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Разблокировать</translation>
    </message>
    <message>
        <source>Unlock the test lot</source>
        <translation>Вернуть тестовую партию</translation>
    </message>
    <message>
        <source>Unlock ε of “{feature}”</source>
        <translation>Открепить ε для «{feature}»</translation>
    </message>
    <message>
        <source>Unmatched files become new samples</source>
        <translation>Файлы без образца — новые образцы</translation>
    </message>
    <message>
        <source>Unplugging</source>
        <translation>Отключение кабеля</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>Не решено</translation>
    </message>
    <message>
        <source>Until finished</source>
        <translation>До завершения</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Не занят</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Брать</translation>
    </message>
    <message>
        <source>Use these channels</source>
        <translation>Взять эти каналы</translation>
    </message>
    <message>
        <source>Use this consensus</source>
        <translation>Принять этот консенсус</translation>
    </message>
    <message>
        <source>Valid for (days)</source>
        <translation>Срок действия, дней</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Вердикт</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Вердикты</translation>
    </message>
    <message>
        <source>Verdicts at each boundary</source>
        <translation>Вердикты на каждой границе</translation>
    </message>
    <message>
        <source>Verdicts, accepting “{grades}”</source>
        <translation>Вердикты, если годными считать «{grades}»</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Версия</translation>
    </message>
    <message>
        <source>Version {version} does not apply: the device or its map has changed since.</source>
        <translation>Версия {version} неприменима: с тех пор изменилось устройство или его карта.</translation>
    </message>
    <message>
        <source>Version {version} expired on {date}. Nothing is captured until it is renewed.</source>
        <translation>Срок версии {version} истёк {date}. До продления замеры не сохраняются.</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Вертикальная черта</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Голос</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Голоса</translation>
    </message>
    <message>
        <source>Votes by feature and grade</source>
        <translation>Голоса по признакам и сортам</translation>
    </message>
    <message>
        <source>Votes in conflict</source>
        <translation>Голоса в конфликте</translation>
    </message>
    <message>
        <source>Votes that meet the reference, or else the verdict of the other experts.</source>
        <translation>Голоса, совпавшие с эталоном, а без него — с мнением остальных экспертов.</translation>
    </message>
    <message>
        <source>Votes: {votes} of the {voters} samples of “{grade}”</source>
        <translation>Голосов: {votes} из {voters} образцов сорта «{grade}»</translation>
    </message>
    <message>
        <source>WV among the grades of the nearest samples only.</source>
        <translation>WV только среди сортов ближайших образцов.</translation>
    </message>
    <message>
        <source>Waiting for steady readings</source>
        <translation>Ожидание стабильных показаний</translation>
    </message>
    <message>
        <source>Warm the device up and clean it. Skip any step that it does not need.</source>
        <translation>Прогрейте и очистите устройство. Ненужные ему шаги пропустите.</translation>
    </message>
    <message>
        <source>Watch and capture</source>
        <translation>К замерам</translation>
    </message>
    <message>
        <source>We cannot tell the classifiers apart by their ranks (Friedman&apos;s test, {p}).</source>
        <translation>По рангам классификаторы неразличимы (критерий Фридмана, {p}).</translation>
    </message>
    <message>
        <source>We cannot tell whether more grading would help: the last rise may be chance.</source>
        <translation>Неясно, помогут ли новые оценки: последний рост мог быть случайным.</translation>
    </message>
    <message>
        <source>We cannot tell “{first}” and “{second}” apart.</source>
        <translation>«{first}» и «{second}» неразличимы.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Веб-страница</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>Weighted kappa</source>
        <translation>Взвешенная каппа</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Веса</translation>
    </message>
    <message>
        <source>What is judged, and on which scale</source>
        <translation>Что оценивается и по какой шкале</translation>
    </message>
    <message>
        <source>What it costs to measure, in any one unit: money, seconds or sensors.</source>
        <translation>Стоимость измерения в любых единых единицах: деньгах, секундах или датчиках.</translation>
    </message>
    <message>
        <source>What the device read under its earlier calibration.</source>
        <translation>Показание устройства при прежней калибровке.</translation>
    </message>
    <message>
        <source>What the grade in this row is about.</source>
        <translation>К чему относится сорт в этой строке.</translation>
    </message>
    <message>
        <source>What the line reads in this byte order. Choose the one that is right.</source>
        <translation>Значение строки при таком порядке байтов. Выберите верный.</translation>
    </message>
    <message>
        <source>What to grade</source>
        <translation>Что оценивать</translation>
    </message>
    <message>
        <source>What to learn</source>
        <translation>Основа обучения</translation>
    </message>
    <message>
        <source>What you measure appears here.</source>
        <translation>Здесь появятся ваши измерения.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>When asked</source>
        <translation>По запросу</translation>
    </message>
    <message>
        <source>When its Print key is pressed</source>
        <translation>По нажатию кнопки Print</translation>
    </message>
    <message>
        <source>Which classifier grades best?</source>
        <translation>Какой классификатор лучше?</translation>
    </message>
    <message>
        <source>Which grade is best?</source>
        <translation>Какой сорт лучший?</translation>
    </message>
    <message>
        <source>Which samples</source>
        <translation>Какие образцы</translation>
    </message>
    <message>
        <source>Which scores are best?</source>
        <translation>Какие баллы лучшие?</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белый</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Кто</translation>
    </message>
    <message>
        <source>Who gave the grade in this row.</source>
        <translation>Кто присвоил сорт в этой строке.</translation>
    </message>
    <message>
        <source>Who is grading?</source>
        <translation>Кто оценивает?</translation>
    </message>
    <message>
        <source>Who rules</source>
        <translation>Кто решает</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Why (optional)</source>
        <translation>Причина (необязательно)</translation>
    </message>
    <message>
        <source>Why this grade?</source>
        <translation>Почему этот сорт?</translation>
    </message>
    <message>
        <source>Will be saved as {file}</source>
        <translation>Будет сохранён как {file}</translation>
    </message>
    <message>
        <source>Windows has no pseudo-terminals. Use the simulator in the Rig tab.</source>
        <translation>В Windows нет псевдотерминалов. Используйте имитатор на вкладке «Стенд».</translation>
    </message>
    <message>
        <source>With 95% confidence. A part counts once, however often it is tried.</source>
        <translation>С доверительной вероятностью 95%. Объект учитывается один раз при любом числе попыток.</translation>
    </message>
    <message>
        <source>With a price for every grade, the bins are tuned for the most money.</source>
        <translation>Если цена задана для всех сортов, бункеры настраиваются на наибольшую выручку.</translation>
    </message>
    <message>
        <source>With one vote a row, one column must be the grade. Choose it.</source>
        <translation>Когда в строке один голос, нужен столбец с сортом. Выберите его.</translation>
    </message>
    <message>
        <source>With one vote a row, one column must be the sample id. Choose it.</source>
        <translation>Когда в строке один голос, нужен столбец с ID образца. Выберите его.</translation>
    </message>
    <message>
        <source>With subset and size chosen anew inside each fold.</source>
        <translation>Набор и размер выбираются заново в каждом блоке.</translation>
    </message>
    <message>
        <source>With the kept features, before any sample is removed</source>
        <translation>С оставленными признаками, до удаления образцов</translation>
    </message>
    <message>
        <source>With the subset of this size chosen anew inside each fold.</source>
        <translation>Набор этого размера выбирается заново в каждом блоке.</translation>
    </message>
    <message>
        <source>With them {share}, optimistic</source>
        <translation>С ними {share}, завышено</translation>
    </message>
    <message>
        <source>With these features and grades, the two stages take at most {most} samples. Use the rule without them.</source>
        <translation>При таких признаках и сортах предельное число образцов для двух этапов — {most}. Используйте правило без них.</translation>
    </message>
    <message>
        <source>With these features, support sets take at most {most} samples, because they compare all pairs. Choose another rule.</source>
        <translation>Опорные множества сравнивают все пары, поэтому при таких признаках предельное число образцов — {most}. Выберите другое правило.</translation>
    </message>
    <message>
        <source>With this feature and those below it: the samples whose own grade has the largest mean vote when they are left out.</source>
        <translation>С этим признаком и теми, что ниже: образцы, чей сорт получает наибольший средний голос, когда сами они исключены.</translation>
    </message>
    <message>
        <source>With weights, a near miss counts as partial agreement.</source>
        <translation>С весами небольшое расхождение считается частичным совпадением.</translation>
    </message>
    <message numerus="yes">
        <source>With {n} features: {right} right, against {full} with all {total}.</source>
        <translation>
            <numerusform>С {n} признаком: верно {right} против {full} со всеми ({total}).</numerusform>
            <numerusform>С {n} признаками: верно {right} против {full} со всеми ({total}).</numerusform>
            <numerusform>С {n} признаками: верно {right} против {full} со всеми ({total}).</numerusform>
        </translation>
    </message>
    <message>
        <source>Withdraw a ruling</source>
        <translation>Отозвать решение</translation>
    </message>
    <message>
        <source>Withdraw the ruling</source>
        <translation>Отозвать решение</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Отозван</translation>
    </message>
    <message>
        <source>Withheld</source>
        <translation>Отказы</translation>
    </message>
    <message>
        <source>Within appraiser</source>
        <translation>Повторяемость контролёра</translation>
    </message>
    <message>
        <source>Within its limits, “{grade}” takes {part} of all that comes in.</source>
        <translation>При соблюдении допусков в «{grade}» идёт {part} всего потока.</translation>
    </message>
    <message>
        <source>Within its tolerance, as found and as left.</source>
        <translation>В допуске до и после настройки.</translation>
    </message>
    <message>
        <source>Within ±{tolerance}</source>
        <translation>В допуске ±{tolerance}</translation>
    </message>
    <message>
        <source>Within ±{tolerance}; was outside</source>
        <translation>В допуске ±{tolerance}; было вне</translation>
    </message>
    <message>
        <source>Without --arm, every object goes to the safe gate.</source>
        <translation>Без --arm все объекты идут в безопасный выход.</translation>
    </message>
    <message>
        <source>Without this sample&apos;s fold, too little was left to train pairs.</source>
        <translation>Без блока этого образца осталось слишком мало данных для обучения пар.</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Хуже</translation>
    </message>
    <message>
        <source>Worse than the leader</source>
        <translation>Хуже лидера</translation>
    </message>
    <message>
        <source>Worse than the leading model</source>
        <translation>Хуже модели-лидера</translation>
    </message>
    <message>
        <source>Would be</source>
        <translation>Станет</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>Создать отчёт</translation>
    </message>
    <message>
        <source>Write station files…</source>
        <translation>Файлы станций…</translation>
    </message>
    <message>
        <source>Writing station files</source>
        <translation>Запись файлов станций</translation>
    </message>
    <message>
        <source>Writing the project</source>
        <translation>Запись проекта</translation>
    </message>
    <message>
        <source>Writing {file}</source>
        <translation>Запись {file}</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Wrote in {folder}: {names}.</source>
        <translation>Записано в {folder}: {names}.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Yield against purity</source>
        <translation>Выход и чистота</translation>
    </message>
    <message>
        <source>Yield: % of all that comes in</source>
        <translation>Выход, % всего потока</translation>
    </message>
    <message>
        <source>You have nothing to undo.</source>
        <translation>Отменять нечего.</translation>
    </message>
    <message>
        <source>You may not open {port}. On Linux, run “sudo usermod -aG dialout $USER”, then log out and in again.</source>
        <translation>Нет прав на открытие {port}. В Linux выполните «sudo usermod -aG dialout $USER», затем выйдите из системы и войдите снова.</translation>
    </message>
    <message>
        <source>You saw all samples when you set your values, so with them even this is optimistic. Only new samples can test them.</source>
        <translation>Задавая значения, вы видели все образцы, поэтому с ними завышен даже этот результат. Проверить их могут только новые образцы.</translation>
    </message>
    <message>
        <source>Your last answer</source>
        <translation>Ваш последний ответ</translation>
    </message>
    <message>
        <source>Your last answer was taken back.</source>
        <translation>Ваш последний ответ отозван.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Ноль</translation>
    </message>
    <message>
        <source>Zero and span</source>
        <translation>Ноль и диапазон</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>Zoom: + / −</source>
        <translation>Масштаб: + / −</translation>
    </message>
    <message>
        <source>a recording holds at most 50 MB</source>
        <translation>запись вмещает не более 50 МБ</translation>
    </message>
    <message>
        <source>a removed grade</source>
        <translation>удалённый сорт</translation>
    </message>
    <message>
        <source>against</source>
        <translation>против</translation>
    </message>
    <message>
        <source>another program is using it; try again in a moment</source>
        <translation>он занят другой программой; повторите чуть позже</translation>
    </message>
    <message>
        <source>calibration {version}</source>
        <translation>калибровка {version}</translation>
    </message>
    <message>
        <source>cannot judge</source>
        <translation>не могу оценить</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>конфликт</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>error</source>
        <translation>ошибка</translation>
    </message>
    <message>
        <source>it holds an expert&apos;s votes</source>
        <translation>в нём голоса эксперта</translation>
    </message>
    <message>
        <source>it is a copy of the grade</source>
        <translation>это копия сорта</translation>
    </message>
    <message>
        <source>it is one of the parts that add up to the score</source>
        <translation>это одно из слагаемых балла</translation>
    </message>
    <message>
        <source>it is read-only, or open in another program</source>
        <translation>он доступен только для чтения или открыт в другой программе</translation>
    </message>
    <message>
        <source>it is read-only, or was moved while open</source>
        <translation>он доступен только для чтения или был перемещён, пока был открыт</translation>
    </message>
    <message>
        <source>it is the grade in other numbers</source>
        <translation>это сорт, записанный другими числами</translation>
    </message>
    <message>
        <source>it is the grade in other words</source>
        <translation>это сорт, записанный другими словами</translation>
    </message>
    <message>
        <source>it is the total or mean of the experts&apos; scores</source>
        <translation>это сумма или среднее баллов экспертов</translation>
    </message>
    <message>
        <source>it is too slow</source>
        <translation>запись идёт слишком медленно</translation>
    </message>
    <message>
        <source>it numbers the rows of a file that is sorted by grade</source>
        <translation>это номера строк файла, упорядоченного по сорту</translation>
    </message>
    <message>
        <source>its drive is gone or full, or its folder may not be written</source>
        <translation>диск отключён или заполнен либо запись в папку запрещена</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>линейные веса</translation>
    </message>
    <message>
        <source>locked test lot</source>
        <translation>отложенная тестовая партия</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>нет связи</translation>
    </message>
    <message>
        <source>may hold at most</source>
        <translation>— не более</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>нестабильно</translation>
    </message>
    <message>
        <source>no</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>no calibration</source>
        <translation>без калибровки</translation>
    </message>
    <message>
        <source>no order</source>
        <translation>без порядка</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>без единицы</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>not measurable</source>
        <translation>не измерить</translation>
    </message>
    <message>
        <source>now</source>
        <translation>сейчас</translation>
    </message>
    <message>
        <source>or drop one here</source>
        <translation>или перетащите её сюда</translation>
    </message>
    <message>
        <source>ordinal</source>
        <translation>порядковые веса</translation>
    </message>
    <message>
        <source>other grades</source>
        <translation>других сортов</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>устарело</translation>
    </message>
    <message>
        <source>overload</source>
        <translation>перегрузка</translation>
    </message>
    <message>
        <source>quadratic</source>
        <translation>квадр. веса</translation>
    </message>
    <message>
        <source>removed grade</source>
        <translation>удалённый сорт</translation>
    </message>
    <message>
        <source>running</source>
        <translation>идёт</translation>
    </message>
    <message>
        <source>save it as .png or .svg</source>
        <translation>сохраните его как .png или .svg</translation>
    </message>
    <message>
        <source>selected: {count}</source>
        <translation>выбрано: {count}</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>стабильно</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>прерван</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>диск заполнен</translation>
    </message>
    <message>
        <source>the grade is cut from it, and it is the total or mean of {parts}</source>
        <translation>по нему определяется сорт, и это сумма или среднее столбцов {parts}</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>ничья</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>не определено</translation>
    </message>
    <message>
        <source>underload</source>
        <translation>недогрузка</translation>
    </message>
    <message>
        <source>unweighted</source>
        <translation>без весов</translation>
    </message>
    <message>
        <source>worse grades</source>
        <translation>худших сортов</translation>
    </message>
    <message>
        <source>write COL=LOW:HIGH:STEP, not {text}</source>
        <translation>укажите COL=LOW:HIGH:STEP, а не {text}</translation>
    </message>
    <message>
        <source>write EXPERT=NUMBER, not {text}</source>
        <translation>укажите EXPERT=NUMBER, а не {text}</translation>
    </message>
    <message>
        <source>write ROW:COL=VALUE, not {text}</source>
        <translation>укажите ROW:COL=VALUE, а не {text}</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>{attribute} has only one grade, {grade}, and a scale needs at least two. Check the column of grades, or name the other grades in the order.</source>
        <translation>У показателя {attribute} только один сорт, {grade}, а на шкале нужны хотя бы два. Проверьте столбец сортов или укажите остальные сорта в порядке.</translation>
    </message>
    <message>
        <source>{cause} Add --replace to allow it.</source>
        <translation>{cause} Чтобы разрешить это, добавьте --replace.</translation>
    </message>
    <message>
        <source>{cause} Nothing was merged.</source>
        <translation>{cause} Ничего не объединено.</translation>
    </message>
    <message>
        <source>{cause} Use --order.</source>
        <translation>{cause} Используйте --order.</translation>
    </message>
    <message>
        <source>{code} is measured.</source>
        <translation>Образец {code} измерен.</translation>
    </message>
    <message>
        <source>{code} was not measured. {reason}</source>
        <translation>Образец {code} не измерен. {reason}</translation>
    </message>
    <message>
        <source>{column} cannot be infinite.</source>
        <translation>Значение {column} не может быть бесконечным.</translation>
    </message>
    <message>
        <source>{column} is a note, not a feature: it has too many different values for a category.</source>
        <translation>{column} — заметка, а не признак: для категории слишком много разных значений.</translation>
    </message>
    <message>
        <source>{column} is left out: it is empty.</source>
        <translation>Столбец {column} пропущен: он пуст.</translation>
    </message>
    <message>
        <source>{column} is left out: it varies between the rows of a sample.</source>
        <translation>Столбец {column} пропущен: он различается в строках одного образца.</translation>
    </message>
    <message>
        <source>{column} is the sum of the other scores, and will follow them.</source>
        <translation>{column} — сумма остальных баллов и будет вычисляться по ним.</translation>
    </message>
    <message>
        <source>{column} of sample {id}</source>
        <translation>{column} образца {id}</translation>
    </message>
    <message>
        <source>{count} pixels</source>
        <translation>{count} пикс.</translation>
    </message>
    <message numerus="yes">
        <source>{description}: {n} samples</source>
        <translation>
            <numerusform>{description}: {n} образец</numerusform>
            <numerusform>{description}: {n} образца</numerusform>
            <numerusform>{description}: {n} образцов</numerusform>
        </translation>
    </message>
    <message>
        <source>{done} of {count} are done.</source>
        <translation>Готово {done} из {count}.</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <translation>Готово {done} из {total}</translation>
    </message>
    <message>
        <source>{expert} graded {true} as {given}</source>
        <translation>{expert}: {true} оценён как {given}</translation>
    </message>
    <message>
        <source>{feature} is in “{unit}”, but the device reports “{theirs}”. Set the device to that unit, calibrate it, or let it fill another feature.</source>
        <translation>Единица признака {feature} — «{unit}», а устройство передаёт «{theirs}». Переключите устройство на эту единицу, откалибруйте его или назначьте ему другой признак.</translation>
    </message>
    <message>
        <source>{feature}, in {shown} of {count} grades</source>
        <translation>{feature}, сортов: {shown} из {count}</translation>
    </message>
    <message>
        <source>{file} adds: {things}.</source>
        <translation>{file} добавит: {things}.</translation>
    </message>
    <message>
        <source>{file} already exists. Add --replace to replace it.</source>
        <translation>Файл {file} уже есть. Чтобы заменить его, добавьте --replace.</translation>
    </message>
    <message>
        <source>{file} already exists. Choose another name.</source>
        <translation>Файл {file} уже есть. Выберите другое имя.</translation>
    </message>
    <message>
        <source>{file} belongs to another project.</source>
        <translation>{file} относится к другому проекту.</translation>
    </message>
    <message>
        <source>{file} cannot be imported as it stands.</source>
        <translation>{file} нельзя импортировать в таком виде.</translation>
    </message>
    <message>
        <source>{file} cannot be read as a picture.</source>
        <translation>{file} не читается как изображение.</translation>
    </message>
    <message>
        <source>{file} does not exist.</source>
        <translation>Файла {file} нет.</translation>
    </message>
    <message>
        <source>{file} has a header but no rows.</source>
        <translation>В {file} есть заголовок, но нет строк.</translation>
    </message>
    <message>
        <source>{file} has a header, but no rows.</source>
        <translation>В {file} есть заголовок, но нет строк.</translation>
    </message>
    <message>
        <source>{file} has a password. Save a copy without it.</source>
        <translation>Файл {file} защищён паролем. Сохраните копию без пароля.</translation>
    </message>
    <message>
        <source>{file} has a row that is too long to read.</source>
        <translation>В {file} есть слишком длинная строка.</translation>
    </message>
    <message>
        <source>{file} has more than {limit} columns.</source>
        <translation>В {file} столбцов больше, чем {limit}.</translation>
    </message>
    <message>
        <source>{file} has more than {limit} megapixels.</source>
        <translation>В {file} больше {limit} Мп.</translation>
    </message>
    <message>
        <source>{file} has more than {limit} rows.</source>
        <translation>В {file} строк больше, чем {limit}.</translation>
    </message>
    <message>
        <source>{file} has no column {column}. Its columns are {names}.</source>
        <translation>В {file} нет столбца {column}. Есть столбцы: {names}.</translation>
    </message>
    <message>
        <source>{file} has no header in row {row}: it is blank.</source>
        <translation>В {file} нет заголовка в строке {row}: она пуста.</translation>
    </message>
    <message>
        <source>{file} has no sheet {sheet}. Its sheets are {names}.</source>
        <translation>В {file} нет листа {sheet}. Есть листы: {names}.</translation>
    </message>
    <message>
        <source>{file} has nothing in the cells {cells}.</source>
        <translation>В {file} ячейки {cells} пусты.</translation>
    </message>
    <message>
        <source>{file} holds more than {limit} GB of data.</source>
        <translation>В {file} больше {limit} ГБ данных.</translation>
    </message>
    <message>
        <source>{file} is also open in another window. Changes made in either are kept.</source>
        <translation>Файл {file} открыт и в другом окне. Сохраняются изменения из обоих.</translation>
    </message>
    <message>
        <source>{file} is damaged, is not a workbook, or spans more than {limit} cells.</source>
        <translation>Файл {file} повреждён, не является книгой или ячеек в нём больше, чем {limit}.</translation>
    </message>
    <message>
        <source>{file} is damaged, or is not a CSV, text, Excel, ODS or ARFF table.</source>
        <translation>Файл {file} повреждён или не является таблицей CSV, Excel, ODS, ARFF либо текстовой.</translation>
    </message>
    <message>
        <source>{file} is damaged. It was left untouched.</source>
        <translation>Файл {file} повреждён. Он оставлен без изменений.</translation>
    </message>
    <message>
        <source>{file} is empty.</source>
        <translation>{file}: данных нет.</translation>
    </message>
    <message>
        <source>{file} is no recording of traffic.</source>
        <translation>{file} — не запись обмена.</translation>
    </message>
    <message>
        <source>{file} is not a GradeStudio model, or is damaged.</source>
        <translation>Файл {file} не является моделью GradeStudio или повреждён.</translation>
    </message>
    <message>
        <source>{file} is not a GradeStudio project.</source>
        <translation>{file} — не проект GradeStudio.</translation>
    </message>
    <message>
        <source>{file} is not a lot&apos;s log, or is damaged.</source>
        <translation>Файл {file} не является журналом партии или повреждён.</translation>
    </message>
    <message>
        <source>{file} is not a station file.</source>
        <translation>{file} — не файл станции.</translation>
    </message>
    <message>
        <source>{file} is not an ordinary file.</source>
        <translation>{file} — не обычный файл.</translation>
    </message>
    <message>
        <source>{file} is not {encoding} throughout. Choose its encoding, or save it as UTF-8.</source>
        <translation>Файл {file} не весь в кодировке {encoding}. Выберите его кодировку или сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>{file} is sparse ARFF. Save it as dense ARFF or CSV.</source>
        <translation>{file} — разреженный ARFF. Сохраните его как обычный ARFF или CSV.</translation>
    </message>
    <message>
        <source>{file} is the project itself. Choose another name.</source>
        <translation>{file} — это сам проект. Выберите другое имя.</translation>
    </message>
    <message>
        <source>{file} lacks the @attribute or @data lines of ARFF.</source>
        <translation>В {file} нет строк @attribute или @data формата ARFF.</translation>
    </message>
    <message>
        <source>{file} needs a newer GradeStudio.</source>
        <translation>Для {file} нужна более новая версия GradeStudio.</translation>
    </message>
    <message>
        <source>{file} spans more than {limit} cells.</source>
        <translation>В {file} ячеек больше, чем {limit}.</translation>
    </message>
    <message>
        <source>{file} was written by a GradeStudio newer than {version}. Upgrade to open it.</source>
        <translation>Файл {file} создан в GradeStudio новее версии {version}. Чтобы открыть его, обновите программу.</translation>
    </message>
    <message>
        <source>{file} was written by a newer GradeStudio. Upgrade to open it.</source>
        <translation>Файл {file} создан в более новой версии GradeStudio. Чтобы открыть его, обновите программу.</translation>
    </message>
    <message>
        <source>{file}, row {row}: a quotation mark is not closed, or a cell is far too long.</source>
        <translation>{file}, строка {row}: не закрыта кавычка или ячейка слишком длинная.</translation>
    </message>
    <message>
        <source>{file}, row {row}: the number of values is {found}, not {expected}.</source>
        <translation>{file}, строка {row}: число значений — {found}, а не {expected}.</translation>
    </message>
    <message numerus="yes">
        <source>{file}: {n} rows</source>
        <translation>
            <numerusform>{file}: {n} строка</numerusform>
            <numerusform>{file}: {n} строки</numerusform>
            <numerusform>{file}: {n} строк</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{first} Nothing was imported, as {n} values would change.</source>
        <translation>
            <numerusform>{first} Ничего не импортировано: изменилось бы {n} значение.</numerusform>
            <numerusform>{first} Ничего не импортировано: изменилось бы {n} значения.</numerusform>
            <numerusform>{first} Ничего не импортировано: изменилось бы {n} значений.</numerusform>
        </translation>
    </message>
    <message>
        <source>{first} and {second} differ</source>
        <translation>Расхождения: {first} и {second}</translation>
    </message>
    <message numerus="yes">
        <source>{first} and {second} vote alike on {raw} of {n} samples.</source>
        <translation>
            <numerusform>{first} и {second} голосуют одинаково в {raw} случаев на {n} образце.</numerusform>
            <numerusform>{first} и {second} голосуют одинаково в {raw} случаев на {n} образцах.</numerusform>
            <numerusform>{first} и {second} голосуют одинаково в {raw} случаев на {n} образцах.</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} adds no picture.</source>
        <translation>{folder} не добавит ни одного фото.</translation>
    </message>
    <message numerus="yes">
        <source>{folder} adds {n} samples.</source>
        <translation>
            <numerusform>{folder} добавит {n} образец.</numerusform>
            <numerusform>{folder} добавит {n} образца.</numerusform>
            <numerusform>{folder} добавит {n} образцов.</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} holds more than a million files.</source>
        <translation>В папке {folder} больше миллиона файлов.</translation>
    </message>
    <message>
        <source>{folder} holds no pictures. These kinds are read: {kinds}.</source>
        <translation>В папке {folder} нет фото. Поддерживаемые форматы: {kinds}.</translation>
    </message>
    <message>
        <source>{folds} for the folds, {training} for training</source>
        <translation>{folds} для блоков, {training} для обучения</translation>
    </message>
    <message>
        <source>{forced} features are forced in, so allow at least that many.</source>
        <translation>Обязательных признаков: {forced}. Размер набора должен быть не меньше.</translation>
    </message>
    <message>
        <source>{grade} / rest</source>
        <translation>{grade} / прочие</translation>
    </message>
    <message>
        <source>{grade} is best</source>
        <translation>Лучший — {grade}</translation>
    </message>
    <message>
        <source>{grade} or better</source>
        <translation>{grade} и выше</translation>
    </message>
    <message>
        <source>{id} has been measured already, and keeps its values.</source>
        <translation>Образец {id} уже измерен; его значения не изменены.</translation>
    </message>
    <message numerus="yes">
        <source>{limit}: these data cannot prove that with 95% confidence. It needs about {n} more graded samples like these.</source>
        <translation>
            <numerusform>{limit}: по этим данным это нельзя подтвердить с вероятностью 95%. Нужно оценить ещё примерно {n} такой образец.</numerusform>
            <numerusform>{limit}: по этим данным это нельзя подтвердить с вероятностью 95%. Нужно оценить ещё примерно {n} таких образца.</numerusform>
            <numerusform>{limit}: по этим данным это нельзя подтвердить с вероятностью 95%. Нужно оценить ещё примерно {n} таких образцов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{lot} ({n} samples)</source>
        <translation>
            <numerusform>{lot} ({n} образец)</numerusform>
            <numerusform>{lot} ({n} образца)</numerusform>
            <numerusform>{lot} ({n} образцов)</numerusform>
        </translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>от {low} до {high}</translation>
    </message>
    <message>
        <source>{mass} kg</source>
        <translation>{mass} кг</translation>
    </message>
    <message>
        <source>{method} (in use)</source>
        <translation>{method} (принят)</translation>
    </message>
    <message>
        <source>{model} failed: {reason}</source>
        <translation>{model} — сбой: {reason}</translation>
    </message>
    <message>
        <source>{model} has no setting {name}.</source>
        <translation>У модели {model} нет параметра {name}.</translation>
    </message>
    <message>
        <source>{model} is too slow for {size} samples: one training would take about {minutes} minutes, and the limit is {limit}. Choose another classifier, such as the automatic one.</source>
        <translation>Модель {model} слишком медленна для такого числа образцов ({size}): одно обучение заняло бы около {minutes} мин, а предел — {limit}. Выберите другой классификатор, например «Автовыбор».</translation>
    </message>
    <message>
        <source>{model}, all ε tuned</source>
        <translation>{model}, все ε подобраны</translation>
    </message>
    <message>
        <source>{model}, features by {method}</source>
        <translation>{model}, отбор: {method}</translation>
    </message>
    <message>
        <source>{model}, features by {method}, size {size} picked by hand</source>
        <translation>{model}, отбор: {method}, размер {size} задан вручную</translation>
    </message>
    <message>
        <source>{model}, on older data</source>
        <translation>{model}, на прежних данных</translation>
    </message>
    <message>
        <source>{model}, tuned by hand</source>
        <translation>{model}, ручная настройка</translation>
    </message>
    <message>
        <source>{model}, unweighted</source>
        <translation>{model}, без весов</translation>
    </message>
    <message numerus="yes">
        <source>{model}: trained for “{attribute}” on {n} samples.</source>
        <translation>
            <numerusform>{model}: обучение по показателю «{attribute}» на {n} образце.</numerusform>
            <numerusform>{model}: обучение по показателю «{attribute}» на {n} образцах.</numerusform>
            <numerusform>{model}: обучение по показателю «{attribute}» на {n} образцах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{named} Nothing was imported, as {n} cells are doubtful.</source>
        <translation>
            <numerusform>{named} Ничего не импортировано: {n} ячейка сомнительна.</numerusform>
            <numerusform>{named} Ничего не импортировано: {n} ячейки сомнительны.</numerusform>
            <numerusform>{named} Ничего не импортировано: {n} ячеек сомнительны.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} and {count} more</source>
        <translation>{names} и ещё {count}</translation>
    </message>
    <message>
        <source>{name} (closed)</source>
        <translation>{name} (закрыт)</translation>
    </message>
    <message>
        <source>{name} (merged)</source>
        <translation>{name} (объединение)</translation>
    </message>
    <message>
        <source>{name} and their votes are removed. Undo brings them back.</source>
        <translation>Эксперт {name} и его голоса удалены. Их вернёт «Отменить».</translation>
    </message>
    <message>
        <source>{name} has changed between grades and scores since.</source>
        <translation>С тех пор у показателя {name} сорта заменены баллами или наоборот.</translation>
    </message>
    <message>
        <source>{name} has not measured {channel}.</source>
        <translation>{name}: нет измерения по каналу {channel}.</translation>
    </message>
    <message>
        <source>{name} has not settled.</source>
        <translation>{name}: показания не установились.</translation>
    </message>
    <message>
        <source>{name} has {count} grades; a scale holds at most {limit}.</source>
        <translation>Число сортов в {name} — {count}, а шкала вмещает не более {limit}.</translation>
    </message>
    <message>
        <source>{name} is below its range. Check the pan.</source>
        <translation>{name}: показание ниже диапазона. Проверьте чашку весов.</translation>
    </message>
    <message>
        <source>{name} is no longer connected.</source>
        <translation>{name}: подключения больше нет.</translation>
    </message>
    <message>
        <source>{name} is overloaded.</source>
        <translation>{name}: перегрузка.</translation>
    </message>
    <message>
        <source>{name} is scored from {low} to {high} in steps of {step}.</source>
        <translation>Показатель {name} оценивается от {low} до {high} с шагом {step}.</translation>
    </message>
    <message>
        <source>{name} reads almost the same for all references. Check that each was in place.</source>
        <translation>Канал {name} показывает почти одно и то же для всех эталонов. Проверьте, был ли каждый на месте.</translation>
    </message>
    <message>
        <source>{name} reports an error: {line}</source>
        <translation>{name} — ошибка: {line}</translation>
    </message>
    <message>
        <source>{name} sends no readings.</source>
        <translation>{name}: показания не поступают.</translation>
    </message>
    <message>
        <source>{name} was calibrated in “{before}” and now reports “{now}”. Set it back, or calibrate it again.</source>
        <translation>{name}: калибровка выполнена в «{before}», а показания теперь в «{now}». Верните прежнюю единицу или откалибруйте заново.</translation>
    </message>
    <message>
        <source>{name}, {low} to {high}</source>
        <translation>{name}, от {low} до {high}</translation>
    </message>
    <message>
        <source>{name}: you said {answer}</source>
        <translation>{name}: ваш ответ — {answer}</translation>
    </message>
    <message numerus="yes">
        <source>{n} alarms</source>
        <translation>
            <numerusform>{n} тревога</numerusform>
            <numerusform>{n} тревоги</numerusform>
            <numerusform>{n} тревог</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} are ties.</source>
        <translation>
            <numerusform>Из них {n} ничья.</numerusform>
            <numerusform>Из них {n} ничьи.</numerusform>
            <numerusform>Из них {n} ничьих.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} attributes are not compared yet.</source>
        <translation>
            <numerusform>Ещё нет сравнения по {n} показателю.</numerusform>
            <numerusform>Ещё нет сравнения по {n} показателям.</numerusform>
            <numerusform>Ещё нет сравнения по {n} показателям.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} bad</source>
        <translation>
            <numerusform>{n} негодный</numerusform>
            <numerusform>{n} негодных</numerusform>
            <numerusform>{n} негодных</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} changes were made.</source>
        <translation>
            <numerusform>Внесено {n} изменение.</numerusform>
            <numerusform>Внесено {n} изменения.</numerusform>
            <numerusform>Внесено {n} изменений.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} decisions came too late, so their objects went to the safe gate.</source>
        <translation>
            <numerusform>{n} решение опоздало, и объекты ушли в безопасный выход.</numerusform>
            <numerusform>{n} решения опоздали, и объекты ушли в безопасный выход.</numerusform>
            <numerusform>{n} решений опоздали, и объекты ушли в безопасный выход.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} features</source>
        <translation>
            <numerusform>{n} признак</numerusform>
            <numerusform>{n} признака</numerusform>
            <numerusform>{n} признаков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} features are enough: {right} right, against {full} with all {total}.</source>
        <translation>
            <numerusform>Достаточно {n} признака: верно {right} против {full} со всеми ({total}).</numerusform>
            <numerusform>Достаточно {n} признаков: верно {right} против {full} со всеми ({total}).</numerusform>
            <numerusform>Достаточно {n} признаков: верно {right} против {full} со всеми ({total}).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} features of these {size} were chosen in all {folds} folds.</source>
        <translation>
            <numerusform>Во всех блоках ({folds}) выбран {n} признак из этих {size}.</numerusform>
            <numerusform>Во всех блоках ({folds}) выбраны {n} признака из этих {size}.</numerusform>
            <numerusform>Во всех блоках ({folds}) выбраны {n} признаков из этих {size}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} files are no pictures: {names}.</source>
        <translation>
            <numerusform>{n} файл — не фото: {names}.</numerusform>
            <numerusform>{n} файла — не фото: {names}.</numerusform>
            <numerusform>{n} файлов — не фото: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} files match no sample: {names}.</source>
        <translation>
            <numerusform>Для {n} файла не найден образец: {names}.</numerusform>
            <numerusform>Для {n} файлов не найден образец: {names}.</numerusform>
            <numerusform>Для {n} файлов не найден образец: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} folds</source>
        <translation>
            <numerusform>{n} блок</numerusform>
            <numerusform>{n} блока</numerusform>
            <numerusform>{n} блоков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} folds by lot</source>
        <translation>
            <numerusform>{n} блок по партиям</numerusform>
            <numerusform>{n} блока по партиям</numerusform>
            <numerusform>{n} блоков по партиям</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} good</source>
        <translation>
            <numerusform>{n} годный</numerusform>
            <numerusform>{n} годных</numerusform>
            <numerusform>{n} годных</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} grades have a single sample or group each, so they are always wrong when tested.</source>
        <translation>
            <numerusform>У {n} сорта лишь один образец или одна группа, поэтому при проверке они всегда определяются неверно.</numerusform>
            <numerusform>У {n} сортов лишь один образец или одна группа, поэтому при проверке они всегда определяются неверно.</numerusform>
            <numerusform>У {n} сортов лишь один образец или одна группа, поэтому при проверке они всегда определяются неверно.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} grades have a single value, and start from the others&apos; ε.</source>
        <translation>
            <numerusform>У {n} сорта только одно значение; начальный ε взят у остальных.</numerusform>
            <numerusform>У {n} сортов только одно значение; начальный ε взят у остальных.</numerusform>
            <numerusform>У {n} сортов только одно значение; начальный ε взят у остальных.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} grades have fewer samples or groups than folds, so their figures are rough.</source>
        <translation>
            <numerusform>У {n} сорта образцов или групп меньше, чем блоков, поэтому метрики для них приблизительны.</numerusform>
            <numerusform>У {n} сортов образцов или групп меньше, чем блоков, поэтому метрики для них приблизительны.</numerusform>
            <numerusform>У {n} сортов образцов или групп меньше, чем блоков, поэтому метрики для них приблизительны.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} have no grade.</source>
        <translation>
            <numerusform>Без сорта: {n}.</numerusform>
            <numerusform>Без сорта: {n}.</numerusform>
            <numerusform>Без сорта: {n}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more are marked in the list.</source>
        <translation>
            <numerusform>В списке отмечено ещё {n}.</numerusform>
            <numerusform>В списке отмечено ещё {n}.</numerusform>
            <numerusform>В списке отмечено ещё {n}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects</source>
        <translation>
            <numerusform>{n} объект</numerusform>
            <numerusform>{n} объекта</numerusform>
            <numerusform>{n} объектов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects lacked a measurement and went to the safe gate.</source>
        <translation>
            <numerusform>{n} объект без измерения ушёл в безопасный выход.</numerusform>
            <numerusform>{n} объекта без измерения ушли в безопасный выход.</numerusform>
            <numerusform>{n} объектов без измерения ушли в безопасный выход.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects&apos; lines were damaged or lost, so they went to the safe gate.</source>
        <translation>
            <numerusform>{n} объект ушёл в безопасный выход: строки данных повреждены или потеряны.</numerusform>
            <numerusform>{n} объекта ушли в безопасный выход: строки данных повреждены или потеряны.</numerusform>
            <numerusform>{n} объектов ушли в безопасный выход: строки данных повреждены или потеряны.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} of the {total} samples are simulated. The figures describe no real product.</source>
        <translation>
            <numerusform>{n} из {total} образцов — имитация. Метрики не описывают реальный продукт.</numerusform>
            <numerusform>{n} из {total} образцов — имитация. Метрики не описывают реальный продукт.</numerusform>
            <numerusform>{n} из {total} образцов — имитация. Метрики не описывают реальный продукт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} older lots are left out.</source>
        <translation>
            <numerusform>Не вошла {n} более ранняя партия.</numerusform>
            <numerusform>Не вошли {n} более ранние партии.</numerusform>
            <numerusform>Не вошли {n} более ранних партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pictures cannot be used.</source>
        <translation>
            <numerusform>Нельзя использовать {n} фото.</numerusform>
            <numerusform>Нельзя использовать {n} фото.</numerusform>
            <numerusform>Нельзя использовать {n} фото.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} reference grades</source>
        <translation>
            <numerusform>{n} эталон</numerusform>
            <numerusform>{n} эталона</numerusform>
            <numerusform>{n} эталонов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} refused files stay out.</source>
        <translation>
            <numerusform>{n} отклонённый файл не войдёт.</numerusform>
            <numerusform>{n} отклонённых файла не войдут.</numerusform>
            <numerusform>{n} отклонённых файлов не войдут.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows have no actual grade and are left out.</source>
        <translation>
            <numerusform>{n} строка без истинного сорта пропущена.</numerusform>
            <numerusform>{n} строки без истинного сорта пропущены.</numerusform>
            <numerusform>{n} строк без истинного сорта пропущены.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows have no prediction and are left out: coverage is {coverage}.</source>
        <translation>
            <numerusform>{n} строка без предсказания пропущена: охват — {coverage}.</numerusform>
            <numerusform>{n} строки без предсказания пропущены: охват — {coverage}.</numerusform>
            <numerusform>{n} строк без предсказания пропущены: охват — {coverage}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows repeat the features of others; identical rows shared a fold.</source>
        <translation>
            <numerusform>{n} строка повторяет признаки других; одинаковые строки попали в один блок.</numerusform>
            <numerusform>{n} строки повторяют признаки других; одинаковые строки попали в один блок.</numerusform>
            <numerusform>{n} строк повторяют признаки других; одинаковые строки попали в один блок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows were deleted from the project since they were imported, and stay out.</source>
        <translation>
            <numerusform>{n} строка удалена из проекта после импорта и не вернётся.</numerusform>
            <numerusform>{n} строки удалены из проекта после импорта и не вернутся.</numerusform>
            <numerusform>{n} строк удалены из проекта после импорта и не вернутся.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} runs to make.</source>
        <translation>
            <numerusform>Предстоит {n} прогон.</numerusform>
            <numerusform>Предстоит {n} прогона.</numerusform>
            <numerusform>Предстоит {n} прогонов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples</source>
        <translation>
            <numerusform>{n} образец</numerusform>
            <numerusform>{n} образца</numerusform>
            <numerusform>{n} образцов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples are example pictures and are left out.</source>
        <translation>
            <numerusform>{n} образец служит фото-примерами и не оценивается.</numerusform>
            <numerusform>{n} образца служат фото-примерами и не оцениваются.</numerusform>
            <numerusform>{n} образцов служат фото-примерами и не оцениваются.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples are graded, most often “{grade}” ({share}).</source>
        <translation>
            <numerusform>Оценён {n} образец, чаще всего — «{grade}» ({share}).</numerusform>
            <numerusform>Оценено {n} образца, чаще всего — «{grade}» ({share}).</numerusform>
            <numerusform>Оценено {n} образцов, чаще всего — «{grade}» ({share}).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples are in no lot.</source>
        <translation>
            <numerusform>{n} образец вне партий.</numerusform>
            <numerusform>{n} образца вне партий.</numerusform>
            <numerusform>{n} образцов вне партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples got no grade.</source>
        <translation>
            <numerusform>{n} образец остался без сорта.</numerusform>
            <numerusform>{n} образца остались без сорта.</numerusform>
            <numerusform>{n} образцов остались без сорта.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples have no picture: {names}.</source>
        <translation>
            <numerusform>У {n} образца нет фото: {names}.</numerusform>
            <numerusform>У {n} образцов нет фото: {names}.</numerusform>
            <numerusform>У {n} образцов нет фото: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples have votes in conflict.</source>
        <translation>
            <numerusform>У {n} образца голоса в конфликте.</numerusform>
            <numerusform>У {n} образцов голоса в конфликте.</numerusform>
            <numerusform>У {n} образцов голоса в конфликте.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples lack one of these values and are not drawn.</source>
        <translation>
            <numerusform>{n} образец не показан: нет одного из этих значений.</numerusform>
            <numerusform>{n} образца не показаны: нет одного из этих значений.</numerusform>
            <numerusform>{n} образцов не показаны: нет одного из этих значений.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples of the project get their pictures.</source>
        <translation>
            <numerusform>{n} образец проекта получит фото.</numerusform>
            <numerusform>{n} образца проекта получат фото.</numerusform>
            <numerusform>{n} образцов проекта получат фото.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples of {size} look more like another grade than their own.</source>
        <translation>
            <numerusform>{n} образец из {size} больше похож на другой сорт, чем на свой.</numerusform>
            <numerusform>{n} образца из {size} больше похожи на другой сорт, чем на свой.</numerusform>
            <numerusform>{n} образцов из {size} больше похожи на другой сорт, чем на свой.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples stay unresolved, because their grades are too small to lose them.</source>
        <translation>
            <numerusform>{n} образец остаётся нераспознанным: эти сорта слишком малы для удаления.</numerusform>
            <numerusform>{n} образца остаются нераспознанными: эти сорта слишком малы для удаления.</numerusform>
            <numerusform>{n} образцов остаются нераспознанными: эти сорта слишком малы для удаления.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples, none graded yet.</source>
        <translation>
            <numerusform>{n} образец, оценок пока нет.</numerusform>
            <numerusform>{n} образца, оценок пока нет.</numerusform>
            <numerusform>{n} образцов, оценок пока нет.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples.</source>
        <translation>
            <numerusform>{n} образец.</numerusform>
            <numerusform>{n} образца.</numerusform>
            <numerusform>{n} образцов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} settings are changed.</source>
        <translation>
            <numerusform>Изменён {n} параметр.</numerusform>
            <numerusform>Изменено {n} параметра.</numerusform>
            <numerusform>Изменено {n} параметров.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} values are missing.</source>
        <translation>
            <numerusform>Пропущено {n} значение.</numerusform>
            <numerusform>Пропущено {n} значения.</numerusform>
            <numerusform>Пропущено {n} значений.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} values lie outside the plot.</source>
        <translation>
            <numerusform>{n} значение вне графика.</numerusform>
            <numerusform>{n} значения вне графика.</numerusform>
            <numerusform>{n} значений вне графика.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} votes</source>
        <translation>
            <numerusform>{n} голос</numerusform>
            <numerusform>{n} голоса</numerusform>
            <numerusform>{n} голосов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} votes are for “{grade}”, which {name} no longer has. Count them as:</source>
        <translation>
            <numerusform>{n} голос — за сорт «{grade}», которого у показателя {name} больше нет. Считать как:</numerusform>
            <numerusform>{n} голоса — за сорт «{grade}», которого у показателя {name} больше нет. Считать как:</numerusform>
            <numerusform>{n} голосов — за сорт «{grade}», которого у показателя {name} больше нет. Считать как:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} votes are in conflict and were not counted.</source>
        <translation>
            <numerusform>{n} голос в конфликте и не учтён.</numerusform>
            <numerusform>{n} голоса в конфликте и не учтены.</numerusform>
            <numerusform>{n} голосов в конфликте и не учтены.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} votes do not count: their sample, attribute or expert has been deleted.</source>
        <translation>
            <numerusform>{n} голос не учитывается: образец, показатель или эксперт удалён.</numerusform>
            <numerusform>{n} голоса не учитываются: образец, показатель или эксперт удалён.</numerusform>
            <numerusform>{n} голосов не учитываются: образец, показатель или эксперт удалён.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} votes were entered.</source>
        <translation>
            <numerusform>Подан {n} голос.</numerusform>
            <numerusform>Подано {n} голоса.</numerusform>
            <numerusform>Подано {n} голосов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} withheld</source>
        <translation>
            <numerusform>{n} отказ</numerusform>
            <numerusform>{n} отказа</numerusform>
            <numerusform>{n} отказов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{part} of {n} sorted objects went to “{bin}”.</source>
        <translation>
            <numerusform>В «{bin}» ушло {part} из {n} отсортированного объекта.</numerusform>
            <numerusform>В «{bin}» ушло {part} из {n} отсортированных объектов.</numerusform>
            <numerusform>В «{bin}» ушло {part} из {n} отсортированных объектов.</numerusform>
        </translation>
    </message>
    <message>
        <source>{part} of {whole}</source>
        <translation>{part} из {whole}</translation>
    </message>
    <message>
        <source>{place} of {size}</source>
        <translation>{place} из {size}</translation>
    </message>
    <message>
        <source>{port} is in use. Close the program that holds it, such as a serial monitor or another GradeStudio window.</source>
        <translation>Порт {port} занят. Закройте программу, которая его использует, например монитор порта или другое окно GradeStudio.</translation>
    </message>
    <message>
        <source>{port} is no serial port, or does not take these settings: {cause}</source>
        <translation>{port} — не последовательный порт или не принимает эти параметры: {cause}</translation>
    </message>
    <message>
        <source>{port} was unplugged. Check the cable, then connect again.</source>
        <translation>Порт {port} отсоединён. Проверьте кабель и подключитесь снова.</translation>
    </message>
    <message>
        <source>{project} copy</source>
        <translation>{project} — копия</translation>
    </message>
    <message>
        <source>{project} restored</source>
        <translation>{project} — восстановлен</translation>
    </message>
    <message>
        <source>{project} samples</source>
        <translation>{project} — образцы</translation>
    </message>
    <message>
        <source>{project} votes</source>
        <translation>{project} — голоса</translation>
    </message>
    <message>
        <source>{rule} (this run)</source>
        <translation>{rule} (этот прогон)</translation>
    </message>
    <message>
        <source>{rule} grades sample {name} as “{given}”; its true grade is “{true}”. Rules that get it right: {count} of {rules}.</source>
        <translation>{rule} относит образец {name} к «{given}»; истинный сорт — «{true}». Правил с верным ответом: {count} из {rules}.</translation>
    </message>
    <message>
        <source>{seconds} s ago</source>
        <translation>{seconds} с назад</translation>
    </message>
    <message>
        <source>{shown} of {size}</source>
        <translation>{shown} из {size}</translation>
    </message>
    <message>
        <source>{size} samples of the locked test lot, against the consensus.</source>
        <translation>Образцов отложенной тестовой партии: {size}; проверка по консенсусу.</translation>
    </message>
    <message>
        <source>{size} samples of the locked test lot, against the reference.</source>
        <translation>Образцов отложенной тестовой партии: {size}; проверка по эталону.</translation>
    </message>
    <message>
        <source>{size} samples, cross-validated against the consensus in {folds} folds.</source>
        <translation>Образцов: {size}; кросс-валидация по консенсусу, блоков: {folds}.</translation>
    </message>
    <message>
        <source>{size} samples, cross-validated against the reference in {folds} folds.</source>
        <translation>Образцов: {size}; кросс-валидация по эталону, блоков: {folds}.</translation>
    </message>
    <message>
        <source>{state}, fingerprint {fingerprint}</source>
        <translation>{state}, отпечаток {fingerprint}</translation>
    </message>
    <message numerus="yes">
        <source>{statistic}: {value} on {n} samples. Two experts vote alike {share} of the time.</source>
        <translation>
            <numerusform>{statistic}: {value} на {n} образце. Два эксперта голосуют одинаково в {share} случаев.</numerusform>
            <numerusform>{statistic}: {value} на {n} образцах. Два эксперта голосуют одинаково в {share} случаев.</numerusform>
            <numerusform>{statistic}: {value} на {n} образцах. Два эксперта голосуют одинаково в {share} случаев.</numerusform>
        </translation>
    </message>
    <message>
        <source>{step}: {name}</source>
        <translation>{step}: {name}</translation>
    </message>
    <message>
        <source>{table} graded</source>
        <translation>{table} с сортами</translation>
    </message>
    <message>
        <source>{text} is not a range of cells such as A3:I79.</source>
        <translation>{text} — не диапазон ячеек вида A3:I79.</translation>
    </message>
    <message>
        <source>{text} is not on the scale: {low} to {high} in steps of {step}.</source>
        <translation>{text} нет на шкале: от {low} до {high} с шагом {step}.</translation>
    </message>
    <message>
        <source>{time}, at data state {state}</source>
        <translation>{time}, состояние данных {state}</translation>
    </message>
    <message>
        <source>{value} in the matrix is not a count.</source>
        <translation>{value} в матрице — не количество.</translation>
    </message>
    <message>
        <source>{value} is negative, but a matrix counts samples.</source>
        <translation>{value} меньше нуля, а в матрице — количества образцов.</translation>
    </message>
    <message>
        <source>{value} is not a whole count. Give numbers of samples, not shares, and without thousands marks.</source>
        <translation>{value} — не целое число. Укажите количества образцов, а не доли, без разделителей тысяч.</translation>
    </message>
    <message>
        <source>{value} is too large for a count of samples.</source>
        <translation>{value} — слишком много для количества образцов.</translation>
    </message>
    <message>
        <source>{value}; 95% interval {interval}; n = {size}</source>
        <translation>{value}; 95%-й интервал {interval}; n = {size}</translation>
    </message>
    <message>
        <source>{version}, as {old}</source>
        <translation>{version}, как {old}</translation>
    </message>
    <message>
        <source>{vote} in trial {trial}</source>
        <translation>{vote} в попытке {trial}</translation>
    </message>
    <message>
        <source>{what} is {old} in the project and {new} in the table.</source>
        <translation>{what}: в проекте — {old}, в таблице — {new}.</translation>
    </message>
    <message>
        <source>{where} A sample belongs to only one group.</source>
        <translation>{where} Образец может входить только в одну группу.</translation>
    </message>
    <message>
        <source>{where} A sample has only one reference grade.</source>
        <translation>{where} У образца может быть только один эталонный сорт.</translation>
    </message>
    <message>
        <source>β must be a number above zero.</source>
        <translation>β должно быть числом больше нуля.</translation>
    </message>
    <message>
        <source>ε by feature and grade</source>
        <translation>ε по признакам и сортам</translation>
    </message>
    <message>
        <source>ε cannot be tuned yet</source>
        <translation>Настроить ε пока нельзя</translation>
    </message>
    <message>
        <source>ε in each feature&apos;s units</source>
        <translation>ε в единицах каждого признака</translation>
    </message>
    <message>
        <source>ε is a distance in the feature&apos;s units: type a number from 0 up.</source>
        <translation>ε — расстояние в единицах признака: введите число не меньше 0.</translation>
    </message>
    <message>
        <source>ε, in the feature&apos;s units</source>
        <translation>ε в единицах признака</translation>
    </message>
    <message>
        <source>ε-voting, as published</source>
        <translation>ε-голосование, исходное</translation>
    </message>
    <message>
        <source>ε-voting, calibrated</source>
        <translation>ε-голосование с калибровкой</translation>
    </message>
    <message>
        <source>ε-voting, cleaned</source>
        <translation>ε-голосование с очисткой</translation>
    </message>
    <message>
        <source>ε-voting, support sets</source>
        <translation>ε-голосование, множества</translation>
    </message>
    <message>
        <source>“{column}” is empty, so the grades rest on the others.</source>
        <translation>Столбец «{column}» пуст, поэтому сорта определены по остальным.</translation>
    </message>
    <message>
        <source>“{expert}” was right and the model wrong</source>
        <translation>Эксперт «{expert}» прав, а модель ошиблась</translation>
    </message>
    <message>
        <source>“{feature}” has no ε in use.</source>
        <translation>У «{feature}» ε не используется.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” differ</source>
        <translation>Расхождения «{first}» и «{second}»</translation>
    </message>
    <message>
        <source>“{first}” is better than “{second}”.</source>
        <translation>«{first}» лучше, чем «{second}».</translation>
    </message>
    <message>
        <source>“{first}” is worse than “{second}”.</source>
        <translation>«{first}» хуже, чем «{second}».</translation>
    </message>
    <message>
        <source>“{grade}”</source>
        <translation>«{grade}»</translation>
    </message>
    <message>
        <source>“{grade}” and below</source>
        <translation>«{grade}» и ниже</translation>
    </message>
    <message>
        <source>“{grade}” is not on the scale.</source>
        <translation>«{grade}» нет на шкале.</translation>
    </message>
    <message>
        <source>“{grade}” would go to gate {gate}, but the sorter has only gates 0 to {last}.</source>
        <translation>Сорт «{grade}» назначен заслонке {gate}, а у сортировщика есть только заслонки от 0 до {last}.</translation>
    </message>
    <message>
        <source>“{lot}” is locked: nothing learns from it.</source>
        <translation>Партия «{lot}» отложена: на ней ничто не обучается.</translation>
    </message>
    <message numerus="yes">
        <source>“{method}” gives {graded} of {total} samples a grade; {n} are ties.</source>
        <translation>
            <numerusform>Метод «{method}»: сорт получают {graded} из {total} образцов; {n} ничья.</numerusform>
            <numerusform>Метод «{method}»: сорт получают {graded} из {total} образцов; {n} ничьи.</numerusform>
            <numerusform>Метод «{method}»: сорт получают {graded} из {total} образцов; {n} ничьих.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{method}” would change no sample&apos;s grade.</source>
        <translation>Метод «{method}» не изменит сорт ни одного образца.</translation>
    </message>
    <message>
        <source>“{method}” would change the grade of {changed} of {total} samples, {worse} for the worse.</source>
        <translation>Метод «{method}» изменит сорт у {changed} из {total} образцов, у {worse} — к худшему.</translation>
    </message>
    <message>
        <source>“{method}” would change the grade of {changed} of {total} samples.</source>
        <translation>Метод «{method}» изменит сорт у {changed} из {total} образцов.</translation>
    </message>
    <message numerus="yes">
        <source>“{model}” has the best mean rank, {rank}, over {n} attributes.</source>
        <translation>
            <numerusform>У «{model}» лучший средний ранг, {rank}, по {n} показателю.</numerusform>
            <numerusform>У «{model}» лучший средний ранг, {rank}, по {n} показателям.</numerusform>
            <numerusform>У «{model}» лучший средний ранг, {rank}, по {n} показателям.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{model}” is better than all the others.</source>
        <translation>«{model}» лучше всех остальных.</translation>
    </message>
    <message>
        <source>“{model}” leads, but we cannot tell it apart from {count} of the others.</source>
        <translation>Лидирует «{model}», но отличие от {count} из остальных незначимо.</translation>
    </message>
    <message>
        <source>“{model}” leads, but we cannot tell it apart from “{second}” or “{third}”.</source>
        <translation>Лидирует «{model}», но отличие от «{second}» и «{third}» незначимо.</translation>
    </message>
    <message>
        <source>“{model}” leads, but we cannot tell it apart from “{second}”.</source>
        <translation>Лидирует «{model}», но отличие от «{second}» незначимо.</translation>
    </message>
    <message>
        <source>“{model}” ranks a sample of “{grade}” above one of another grade in {share} of pairs.</source>
        <translation>«{model}» ставит образец «{grade}» выше образца другого сорта в {share} пар.</translation>
    </message>
    <message>
        <source>“{model}” ranks a sample of “{grade}” above one of “{rival}” in {share} of pairs.</source>
        <translation>«{model}» ставит образец «{grade}» выше образца «{rival}» в {share} пар.</translation>
    </message>
    <message>
        <source>“{model}” would take long, and was left out.</source>
        <translation>Модель «{model}» пропущена: расчёт был бы долгим.</translation>
    </message>
    <message>
        <source>“{name}” follows from other attributes. Grade those.</source>
        <translation>Показатель «{name}» вычисляется из других. Оценивайте их.</translation>
    </message>
    <message>
        <source>“{name}” has no reference grades.</source>
        <translation>У показателя «{name}» нет эталонных сортов.</translation>
    </message>
    <message>
        <source>“{name}” has no votes.</source>
        <translation>По показателю «{name}» нет голосов.</translation>
    </message>
    <message>
        <source>“{name}” has the score {score}, which that range leaves out.</source>
        <translation>У показателя «{name}» есть балл {score}, не входящий в этот диапазон.</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” has {n} lots.</source>
        <translation>
            <numerusform>В «{name}» {n} партия.</numerusform>
            <numerusform>В «{name}» {n} партии.</numerusform>
            <numerusform>В «{name}» {n} партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” holds text. Compare it with = or !=.</source>
        <translation>Столбец «{name}» содержит текст. Сравнивайте его с помощью = или !=.</translation>
    </message>
    <message>
        <source>“{name}” is given twice.</source>
        <translation>«{name}» указано дважды.</translation>
    </message>
    <message>
        <source>“{name}” is in the subset of {size}.</source>
        <translation>«{name}» входит в набор размера {size}.</translation>
    </message>
    <message>
        <source>“{name}” is not in the subset of {size}.</source>
        <translation>«{name}» не входит в набор размера {size}.</translation>
    </message>
    <message>
        <source>“{name}” is scored from {low} to {high}.</source>
        <translation>Показатель «{name}» оценивается в баллах от {low} до {high}.</translation>
    </message>
    <message>
        <source>“{other}” follows from “{name}”. Remove it first.</source>
        <translation>Показатель «{other}» вычисляется из «{name}». Сначала удалите его.</translation>
    </message>
    <message>
        <source>“{other}” is not worse than “{grade}”.</source>
        <translation>«{other}» не хуже, чем «{grade}».</translation>
    </message>
    <message>
        <source>“{text}” is no baud rate.</source>
        <translation>«{text}» — не скорость порта.</translation>
    </message>
    <message>
        <source>“{text}” is none of your samples here.</source>
        <translation>«{text}» нет среди ваших образцов.</translation>
    </message>
    <message>
        <source>“{text}” is not a finite number.</source>
        <translation>«{text}» — не конечное число.</translation>
    </message>
    <message>
        <source>“{text}” is not a share. Write it as 0.1 or as 10%.</source>
        <translation>«{text}» — не доля. Запишите её как 0.1 или 10%.</translation>
    </message>
    <message>
        <source>“{text}” is not one of the grades: {names}.</source>
        <translation>«{text}» нет среди сортов: {names}.</translation>
    </message>
    <message>
        <source>“{text}” is not the number of a gate.</source>
        <translation>«{text}» — не номер заслонки.</translation>
    </message>
    <message>
        <source>“{text}” should read GRADE=SHARE, as in I=0.1.</source>
        <translation>«{text}» должно иметь вид GRADE=SHARE, например I=0.1.</translation>
    </message>
    <message>
        <source>“{text}” should read NAME=VALUE, with one of {names}.</source>
        <translation>«{text}» должно иметь вид NAME=VALUE с одним из имён: {names}.</translation>
    </message>
    <message>
        <source>√(precision × recall)</source>
        <translation>√(чистота × полнота)</translation>
    </message>
    <message>
        <source> or </source>
        <translation> или </translation>
    </message>
    <message numerus="yes">
        <source>(and {n} more alarms)</source>
        <translation>
            <numerusform>(и ещё {n} тревога)</numerusform>
            <numerusform>(и ещё {n} тревоги)</numerusform>
            <numerusform>(и ещё {n} тревог)</numerusform>
        </translation>
    </message>
    <message>
        <source>--override needs --operator NAME and --reason TEXT, which the lot records.</source>
        <translation>Для --override нужны --operator ИМЯ и --reason ТЕКСТ: они записываются в партию.</translation>
    </message>
    <message>
        <source>1.1 and 1.10</source>
        <translation>1.1 и 1.10</translation>
    </message>
    <message>
        <source>95% interval {interval}, effective n = {size}.</source>
        <translation>95% ДИ {interval}, эффективное n = {size}.</translation>
    </message>
    <message>
        <source>A Modbus TCP unit id is from 0 to 255.</source>
        <translation>Адрес устройства (unit id) в Modbus TCP — от 0 до 255.</translation>
    </message>
    <message>
        <source>A Modbus timeout is above 0 and at most 60 seconds.</source>
        <translation>Тайм-аут Modbus должен быть больше 0 и не больше 60 секунд.</translation>
    </message>
    <message>
        <source>A PIN has at least {count} digits, and nothing else.</source>
        <translation>PIN-код состоит только из цифр, не менее {count}.</translation>
    </message>
    <message>
        <source>A PLC times its own gates.</source>
        <translation>ПЛК сам отсчитывает время срабатывания заслонок.</translation>
    </message>
    <message>
        <source>A challenger cannot be trained on the references of a derived attribute.</source>
        <translation>Претендента нельзя обучить на эталонах производного показателя.</translation>
    </message>
    <message>
        <source>A check piece has failed on {name}. One must pass on that channel.</source>
        <translation>Контрольный объект не прошёл проверку по каналу {name}. Нужна успешная проверка по этому каналу.</translation>
    </message>
    <message>
        <source>A comma, as in 1.234,5</source>
        <translation>Запятая, как в 1.234,5</translation>
    </message>
    <message>
        <source>A gross weight and a tare, but no net weight.</source>
        <translation>Есть вес брутто и тара, но нет веса нетто.</translation>
    </message>
    <message>
        <source>A lot is being sorted.</source>
        <translation>Идёт сортировка партии.</translation>
    </message>
    <message>
        <source>A point, as in 1,234.5</source>
        <translation>Точка, как в 1,234.5</translation>
    </message>
    <message>
        <source>A run that was tuned by hand on these samples cannot prove a limit on them. Train without the values that you set, or remove the limits.</source>
        <translation>Прогон, настроенный вручную на этих образцах, не может подтвердить на них допуск. Обучите без заданных вами значений или уберите допуски.</translation>
    </message>
    <message>
        <source>A score on one of these edges goes below it. Once you drag or type an edge, it goes above.</source>
        <translation>Балл на одной из этих границ относится к интервалу ниже неё. Если перетащить или ввести границу — к интервалу выше.</translation>
    </message>
    <message>
        <source>A sorting program is frozen, so it takes no --gate or --channel. Deploy a new version.</source>
        <translation>Программа сортировки зафиксирована, поэтому --gate и --channel к ней неприменимы. Введите в работу новую версию.</translation>
    </message>
    <message>
        <source>A stuck sensor, or its repair</source>
        <translation>Залипание датчика или его устранение</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Квитировать</translation>
    </message>
    <message>
        <source>Acknowledged at {time}.</source>
        <translation>Квитировано в {time}.</translation>
    </message>
    <message>
        <source>Acknowledged at {time}; not resolved.</source>
        <translation>Квитировано в {time}; не устранено.</translation>
    </message>
    <message>
        <source>Add {options}.</source>
        <translation>Добавьте {options}.</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Тревога</translation>
    </message>
    <message>
        <source>Alarm coil</source>
        <translation>Флаг тревоги</translation>
    </message>
    <message>
        <source>All audited lots</source>
        <translation>Все партии с аудитом</translation>
    </message>
    <message>
        <source>All features together score clearly more: {accuracy}.</source>
        <translation>Все признаки вместе дают заметно более высокую точность: {accuracy}.</translation>
    </message>
    <message>
        <source>An audit is drawn from the lot&apos;s log, which is missing.</source>
        <translation>Выборка для аудита берётся из журнала партии, а его нет.</translation>
    </message>
    <message>
        <source>An audit needs an expert. Add one in the Grade tab.</source>
        <translation>Для аудита нужен эксперт. Добавьте его на вкладке «Оценка».</translation>
    </message>
    <message>
        <source>An audit needs exactly one attribute with the lot&apos;s grades: {grades}.</source>
        <translation>Для аудита нужен ровно один показатель с сортами партии: {grades}.</translation>
    </message>
    <message>
        <source>An implausible reading went to the safe gate. {cause}</source>
        <translation>Объект с неправдоподобным показанием ушёл в безопасный выход. {cause}</translation>
    </message>
    <message>
        <source>An override needs your name and a reason.</source>
        <translation>Для обхода блокировки укажите своё имя и причину.</translation>
    </message>
    <message>
        <source>Are its last cells empty? If it is cut off or lacks another cell, correct the file.</source>
        <translation>Её последние ячейки пусты? Если строка обрезана или в ней нет другой ячейки, исправьте файл.</translation>
    </message>
    <message>
        <source>Are {first} and {second} different grades, or the same?</source>
        <translation>{first} и {second} — разные сорта или один и тот же?</translation>
    </message>
    <message>
        <source>Arm and resume</source>
        <translation>Возобновить сортировку</translation>
    </message>
    <message>
        <source>Arm and resume this lot</source>
        <translation>Включить заслонки и возобновить партию</translation>
    </message>
    <message>
        <source>Asks for the weight with Q, about twice a second.</source>
        <translation>Запрашивает вес командой Q примерно дважды в секунду.</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Аудит</translation>
    </message>
    <message>
        <source>Audit of {lot}</source>
        <translation>Аудит партии {lot}</translation>
    </message>
    <message>
        <source>Audit planned</source>
        <translation>Аудит назначен</translation>
    </message>
    <message>
        <source>Audit the lot {name}</source>
        <translation>Провести аудит партии {name}</translation>
    </message>
    <message>
        <source>Audit this lot</source>
        <translation>Провести аудит</translation>
    </message>
    <message>
        <source>Audited</source>
        <translation>Аудит проведён</translation>
    </message>
    <message>
        <source>Audited purity</source>
        <translation>Чистота по аудиту</translation>
    </message>
    <message>
        <source>Balance: A&amp;D platform scale (HV-G, HW-G)</source>
        <translation>Весы: платформенные A&amp;D (HV-G, HW-G)</translation>
    </message>
    <message>
        <source>Ban features</source>
        <translation>Запретить признаки</translation>
    </message>
    <message>
        <source>Best guess</source>
        <translation>Предположение</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Случайно</translation>
    </message>
    <message>
        <source>Cannot connect to {address}: {cause}. Check the address, the cable and the device&apos;s power.</source>
        <translation>Не удаётся подключиться к {address}: {cause}. Проверьте адрес, кабель и питание устройства.</translation>
    </message>
    <message>
        <source>Cannot use {file}: {reason}.</source>
        <translation>Не удаётся использовать {file}: {reason}.</translation>
    </message>
    <message>
        <source>Challenger</source>
        <translation>Претендент</translation>
    </message>
    <message>
        <source>Challenger to {program}</source>
        <translation>Претендент на замену {program}</translation>
    </message>
    <message>
        <source>Change product</source>
        <translation>Сменить продукт</translation>
    </message>
    <message>
        <source>Change the shadow program</source>
        <translation>Сменить теневую программу</translation>
    </message>
    <message>
        <source>Choose a program with --name and --version: {programs}.</source>
        <translation>Выберите программу с помощью --name и --version: {programs}.</translation>
    </message>
    <message>
        <source>Choose the port, or type its name or tcp://HOST:PORT</source>
        <translation>Выберите порт, введите его имя или tcp://УЗЕЛ:ПОРТ</translation>
    </message>
    <message>
        <source>Choose the role of {column}.</source>
        <translation>Выберите роль столбца {column}.</translation>
    </message>
    <message numerus="yes">
        <source>Column {column} has {n} results beyond a detection limit. For example, {cell} counts as {value}.</source>
        <translation>
            <numerusform>В столбце {column} {n} результат за пределом обнаружения. Например, {cell} принимается за {value}.</numerusform>
            <numerusform>В столбце {column} {n} результата за пределом обнаружения. Например, {cell} принимается за {value}.</numerusform>
            <numerusform>В столбце {column} {n} результатов за пределом обнаружения. Например, {cell} принимается за {value}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compared lots</source>
        <translation>Сравниваемые партии</translation>
    </message>
    <message>
        <source>Connected, {state}.</source>
        <translation>Подключено, {state}.</translation>
    </message>
    <message>
        <source>Current PIN</source>
        <translation>Текущий PIN-код</translation>
    </message>
    <message>
        <source>Dead channel: {channels}. It sends no readings.</source>
        <translation>Отказ канала: {channels}. Показания не поступают.</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Ввести в работу</translation>
    </message>
    <message>
        <source>Deploy a program first.</source>
        <translation>Сначала введите программу в работу.</translation>
    </message>
    <message>
        <source>Deploy {program}</source>
        <translation>Ввести в работу {program}</translation>
    </message>
    <message>
        <source>Deployed</source>
        <translation>В работе</translation>
    </message>
    <message>
        <source>Different grades</source>
        <translation>Разные сорта</translation>
    </message>
    <message>
        <source>Double-click to rename a channel&apos;s feature, or empty it to skip it. A value is captured only between Min and Max, and if it has varied by no more than Variation for a second. Empty a limit for its default.</source>
        <translation>Двойной щелчок переименует признак канала; с пустым именем канал пропускается. Значение принимается, только если оно между «Мин.» и «Макс.» и за секунду менялось не больше, чем на «Размах». Очистите предел, чтобы вернуть значение по умолчанию.</translation>
    </message>
    <message>
        <source>Drag an edge, or type them. A score on an edge gets the better grade.</source>
        <translation>Перетащите границу или введите значения. Балл на границе получает лучший сорт.</translation>
    </message>
    <message>
        <source>Drawing the sample</source>
        <translation>Отбор выборки</translation>
    </message>
    <message>
        <source>Each column is a sample</source>
        <translation>Каждый столбец — образец</translation>
    </message>
    <message>
        <source>Effective n</source>
        <translation>Эффективное n</translation>
    </message>
    <message>
        <source>Ended by a fault</source>
        <translation>Завершено из-за сбоя</translation>
    </message>
    <message>
        <source>Every feature looks like an identifier, such as “{name}”. If it is a measurement, confirm its role in the Samples tab.</source>
        <translation>Все признаки похожи на идентификаторы, например «{name}». Если это измерение, подтвердите его роль на вкладке «Образцы».</translation>
    </message>
    <message>
        <source>Experts graded a random sample of each bin blind. The intervals are exact for sampling without replacement, and take the experts&apos; consensus as the true grade.</source>
        <translation>Эксперты вслепую оценили случайную выборку из каждого бункера. Интервалы точные для выборки без возвращения; истинным сортом считается консенсус экспертов.</translation>
    </message>
    <message>
        <source>Export the program</source>
        <translation>Экспорт программы</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Failed check</source>
        <translation>Проверка не пройдена</translation>
    </message>
    <message>
        <source>Failed checks</source>
        <translation>Непройденные проверки</translation>
    </message>
    <message>
        <source>Failed its qualification in “{lot}”.</source>
        <translation>Аттестация в партии «{lot}» не пройдена.</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Сбой</translation>
    </message>
    <message>
        <source>Fault: stopped</source>
        <translation>Сбой: остановлено</translation>
    </message>
    <message>
        <source>Filter the lots</source>
        <translation>Фильтр партий</translation>
    </message>
    <message>
        <source>Find logs</source>
        <translation>Найти журналы</translation>
    </message>
    <message>
        <source>Find logs…</source>
        <translation>Найти журналы…</translation>
    </message>
    <message>
        <source>First register</source>
        <translation>Первый регистр</translation>
    </message>
    <message numerus="yes">
        <source>Found {n} logs.</source>
        <translation>
            <numerusform>Найден {n} журнал.</numerusform>
            <numerusform>Найдено {n} журнала.</numerusform>
            <numerusform>Найдено {n} журналов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gate {gate} breaks the limit on “{grade}”.</source>
        <translation>Заслонка {gate} нарушает допуск сорта «{grade}».</translation>
    </message>
    <message>
        <source>Gate {gate} has no timing in the calibration.</source>
        <translation>В калибровке не задано время срабатывания заслонки {gate}.</translation>
    </message>
    <message numerus="yes">
        <source>Graded: {graded} of {n} drawn objects ({withheld} withheld by the sorter).</source>
        <translation>
            <numerusform>Оценено: {graded} из {n} отобранного объекта (отказов сортировщика: {withheld}).</numerusform>
            <numerusform>Оценено: {graded} из {n} отобранных объектов (отказов сортировщика: {withheld}).</numerusform>
            <numerusform>Оценено: {graded} из {n} отобранных объектов (отказов сортировщика: {withheld}).</numerusform>
        </translation>
    </message>
    <message>
        <source>Grower</source>
        <translation>Производитель</translation>
    </message>
    <message>
        <source>Grower, variety, operator, shift</source>
        <translation>Производитель, культивар, оператор, смена</translation>
    </message>
    <message>
        <source>Grower, variety, shift…</source>
        <translation>Производитель, культивар, смена…</translation>
    </message>
    <message>
        <source>HOST, or HOST:PORT if the port is not {port}</source>
        <translation>УЗЕЛ или УЗЕЛ:ПОРТ, если порт не {port}</translation>
    </message>
    <message>
        <source>How is this meant?</source>
        <translation>Как это понимать?</translation>
    </message>
    <message>
        <source>Implausible or unlike anything in training</source>
        <translation>Неправдоподобные или не похожие на обучающие</translation>
    </message>
    <message>
        <source>In shadow, “{program}” decided {share} of the objects alike.</source>
        <translation>В теневом режиме программа «{program}» приняла то же решение по {share} объектов.</translation>
    </message>
    <message>
        <source>In the next lots, the challenger grades every object but moves no gate.</source>
        <translation>В следующих партиях претендент оценивает каждый объект, но не управляет заслонками.</translation>
    </message>
    <message>
        <source>Input or output failed: {reason}.</source>
        <translation>Ошибка ввода-вывода: {reason}.</translation>
    </message>
    <message>
        <source>Input {number} has no channel. Name one.</source>
        <translation>У входа {number} нет канала. Укажите его.</translation>
    </message>
    <message>
        <source>Interlock</source>
        <translation>Блокировка</translation>
    </message>
    <message>
        <source>Interlock: gates held safe</source>
        <translation>Блокировка: заслонки выключены</translation>
    </message>
    <message>
        <source>It shows millimetres with four decimals</source>
        <translation>Показывает миллиметры с четырьмя знаками</translation>
    </message>
    <message>
        <source>Joined rows {first}–{last} into the columns&apos; names.</source>
        <translation>Строки {first}–{last} объединены в названия столбцов.</translation>
    </message>
    <message>
        <source>Keep as a run</source>
        <translation>Сохранить как прогон</translation>
    </message>
    <message>
        <source>Keep open</source>
        <translation>Не закрывать</translation>
    </message>
    <message numerus="yes">
        <source>Left out {n} rows that describe the columns (rows {rows}).</source>
        <translation>
            <numerusform>Пропущена {n} строка с описанием столбцов (строки: {rows}).</numerusform>
            <numerusform>Пропущены {n} строки с описанием столбцов (строки: {rows}).</numerusform>
            <numerusform>Пропущено {n} строк с описанием столбцов (строки: {rows}).</numerusform>
        </translation>
    </message>
    <message>
        <source>Lock the set-up</source>
        <translation>Заблокировать настройки</translation>
    </message>
    <message>
        <source>Log missing</source>
        <translation>Нет журнала</translation>
    </message>
    <message>
        <source>Lost, reconnecting</source>
        <translation>Нет связи, переподключение</translation>
    </message>
    <message>
        <source>Lot or operator</source>
        <translation>Партия или оператор</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Lots over time</source>
        <translation>Динамика партий</translation>
    </message>
    <message>
        <source>Macro by chance</source>
        <translation>Макро, случайно</translation>
    </message>
    <message>
        <source>Make this the program that the sorter runs.</source>
        <translation>Сделать эту программу рабочей для сортировщика.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Макс.</translation>
    </message>
    <message>
        <source>Measure a known piece that had no part in the adjustment. If it passes, that alone renews a calibration. A failure is recorded, and stops the device until a check passes.</source>
        <translation>Измерьте известный объект, не участвовавший в настройке. Успешной проверки достаточно, чтобы возобновить калибровку. Неудача записывается и блокирует устройство до успешной проверки.</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Измерено</translation>
    </message>
    <message>
        <source>Micro by chance</source>
        <translation>Микро, случайно</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Мин.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Пропуск</translation>
    </message>
    <message>
        <source>Modbus TCP</source>
        <translation>Modbus TCP</translation>
    </message>
    <message>
        <source>Name the PLC&apos;s measurements in register order: --plc-channels &quot;mass (g), size (mm)&quot;.</source>
        <translation>Перечислите измерения ПЛК в порядке регистров: --plc-channels &quot;масса (г), размер (мм)&quot;.</translation>
    </message>
    <message>
        <source>Name the PLC&apos;s measurements in the order of its registers, at most {count}: mass (g), size (mm).</source>
        <translation>Перечислите измерения ПЛК в порядке регистров, не более {count}: масса (г), размер (мм).</translation>
    </message>
    <message>
        <source>Nearly identical rows occur across the groups, so the figures may be optimistic.</source>
        <translation>Почти одинаковые строки встречаются в разных группах, поэтому метрики могут быть завышены.</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>Новый PIN-код</translation>
    </message>
    <message>
        <source>New PIN again</source>
        <translation>Повторите PIN-код</translation>
    </message>
    <message>
        <source>New version or program…</source>
        <translation>Новая версия или программа…</translation>
    </message>
    <message>
        <source>No alarm</source>
        <translation>Тревог нет</translation>
    </message>
    <message>
        <source>No audited object got this grade.</source>
        <translation>Ни один объект аудита не получил этот сорт.</translation>
    </message>
    <message>
        <source>No better than chance</source>
        <translation>Не лучше случайного</translation>
    </message>
    <message>
        <source>No graded object is from a bin that was shipped.</source>
        <translation>Среди оценённых объектов нет ни одного из отгруженных бункеров.</translation>
    </message>
    <message>
        <source>No lot matches the filter.</source>
        <translation>Нет партий, подходящих под фильтр.</translation>
    </message>
    <message>
        <source>No object of “{lot}” reached a gate with valid readings.</source>
        <translation>Ни один объект партии «{lot}» не дошёл до заслонки с допустимыми показаниями.</translation>
    </message>
    <message>
        <source>No program is deployed</source>
        <translation>Нет рабочей программы</translation>
    </message>
    <message>
        <source>No program is deployed on this sorter.</source>
        <translation>На этом сортировщике нет рабочей программы.</translation>
    </message>
    <message>
        <source>No search, tab or command learns from the selected features</source>
        <translation>Выбранные признаки не участвуют в обучении ни в поисках, ни на вкладках, ни в командах</translation>
    </message>
    <message>
        <source>No training sample votes for it.</source>
        <translation>За него не голосует ни один обучающий образец.</translation>
    </message>
    <message>
        <source>No verdict: feed pieces of {grades} too.</source>
        <translation>Вердикта нет: подайте также объекты этих сортов: {grades}.</translation>
    </message>
    <message numerus="yes">
        <source>No verdict: the gates were safe for {n} pieces. Feed a new test lot.</source>
        <translation>
            <numerusform>Вердикта нет: {n} объект прошёл при выключенных заслонках. Подайте новую тестовую партию.</numerusform>
            <numerusform>Вердикта нет: {n} объекта прошли при выключенных заслонках. Подайте новую тестовую партию.</numerusform>
            <numerusform>Вердикта нет: {n} объектов прошли при выключенных заслонках. Подайте новую тестовую партию.</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Not a grade: it may be far off.</source>
        <translation>Это не присвоенный сорт: ошибка может быть большой.</translation>
    </message>
    <message>
        <source>Not acknowledged.</source>
        <translation>Не квитировано.</translation>
    </message>
    <message>
        <source>Not deployed</source>
        <translation>Не в работе</translation>
    </message>
    <message>
        <source>Not detected</source>
        <translation>Не обнаружено</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>Не подтверждён</translation>
    </message>
    <message>
        <source>Not qualified by a test lot.</source>
        <translation>Аттестации тестовой партией нет.</translation>
    </message>
    <message>
        <source>Nothing was shipped from this bin.</source>
        <translation>Из этого бункера ничего не отгружено.</translation>
    </message>
    <message>
        <source>Objects drawn from all bins. Withheld objects and limited bins may add more.</source>
        <translation>Сколько объектов отобрать из всех бункеров. Отказы и бункеры с допуском могут увеличить это число.</translation>
    </message>
    <message numerus="yes">
        <source>On {n} audited objects.</source>
        <translation>
            <numerusform>По {n} объекту аудита.</numerusform>
            <numerusform>По {n} объектам аудита.</numerusform>
            <numerusform>По {n} объектам аудита.</numerusform>
        </translation>
    </message>
    <message>
        <source>One gauge measures the channels in turn</source>
        <translation>Один прибор измеряет каналы по очереди</translation>
    </message>
    <message>
        <source>Only a lot that a fault ended or that was interrupted can be resumed.</source>
        <translation>Возобновить можно только партию, прерванную или завершённую из-за сбоя.</translation>
    </message>
    <message>
        <source>Operator PIN</source>
        <translation>PIN-код оператора</translation>
    </message>
    <message>
        <source>Operator screen</source>
        <translation>Экран оператора</translation>
    </message>
    <message>
        <source>Outside its tolerance on {channels}.</source>
        <translation>Вне допуска по каналам: {channels}.</translation>
    </message>
    <message>
        <source>Overridden by {name}: {reason}</source>
        <translation>Обход блокировки ({name}): {reason}</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Обойти блокировку</translation>
    </message>
    <message>
        <source>Override…</source>
        <translation>Обойти…</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN-код</translation>
    </message>
    <message>
        <source>PIN…</source>
        <translation>PIN-код…</translation>
    </message>
    <message>
        <source>Pick list</source>
        <translation>Лист отбора</translation>
    </message>
    <message>
        <source>Pick list…</source>
        <translation>Лист отбора…</translation>
    </message>
    <message>
        <source>Plotted grade</source>
        <translation>Сорт на графике</translation>
    </message>
    <message>
        <source>Position in the bin</source>
        <translation>Позиция в бункере</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Продукт</translation>
    </message>
    <message>
        <source>Product drift: this share of the apples reads sweeter, and is Reject.</source>
        <translation>Дрейф продукта: эта доля яблок по показаниям слаще, но относится к браку.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>Program name</source>
        <translation>Название программы</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>Ввести в работу</translation>
    </message>
    <message numerus="yes">
        <source>Proof needs about {n} more pieces, of the grades in the same proportions.</source>
        <translation>
            <numerusform>Для подтверждения нужен ещё примерно {n} объект при том же соотношении сортов.</numerusform>
            <numerusform>Для подтверждения нужно ещё примерно {n} объекта при том же соотношении сортов.</numerusform>
            <numerusform>Для подтверждения нужно ещё примерно {n} объектов при том же соотношении сортов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Provable: a limit of {share}, with {part} yield.</source>
        <translation>Подтверждается допуск {share} при выходе {part}.</translation>
    </message>
    <message>
        <source>Purity of {bin}</source>
        <translation>Чистота: {bin}</translation>
    </message>
    <message>
        <source>Qualified by “{lot}”.</source>
        <translation>Аттестована партией «{lot}».</translation>
    </message>
    <message>
        <source>Quote the cells that hold the separator, or choose another separator.</source>
        <translation>Заключите в кавычки ячейки с разделителем или выберите другой разделитель.</translation>
    </message>
    <message>
        <source>Read each column of the file as a sample, so rows and columns are swapped.</source>
        <translation>Каждый столбец файла прочитан как образец: строки и столбцы поменялись местами.</translation>
    </message>
    <message>
        <source>Read the text as {encoding}, which gives {example}. If that is garbled, choose another encoding.</source>
        <translation>Текст прочитан в кодировке {encoding}, получилось {example}. Если он искажён, выберите другую кодировку.</translation>
    </message>
    <message numerus="yes">
        <source>Read {n} columns that are hidden in the sheet: {names}.</source>
        <translation>
            <numerusform>Прочитан {n} скрытый столбец листа: {names}.</numerusform>
            <numerusform>Прочитаны {n} скрытых столбца листа: {names}.</numerusform>
            <numerusform>Прочитано {n} скрытых столбцов листа: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read {n} rows that are hidden in the sheet (rows {rows}).</source>
        <translation>
            <numerusform>Прочитана {n} скрытая строка листа (строки: {rows}).</numerusform>
            <numerusform>Прочитаны {n} скрытые строки листа (строки: {rows}).</numerusform>
            <numerusform>Прочитано {n} скрытых строк листа (строки: {rows}).</numerusform>
        </translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Record a failed check of {name}</source>
        <translation>Записать непройденную проверку: {name}</translation>
    </message>
    <message>
        <source>Remove the operator PIN</source>
        <translation>Удалить PIN-код оператора</translation>
    </message>
    <message>
        <source>Resolved; waits to be acknowledged.</source>
        <translation>Устранено; ждёт квитирования.</translation>
    </message>
    <message>
        <source>Resume the lot {name}</source>
        <translation>Возобновить партию {name}</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>Обучить заново</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>Откатить</translation>
    </message>
    <message>
        <source>Roll back to {program}</source>
        <translation>Вернуться к {program}</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {value} is ambiguous, as its mark may set off decimals or thousands. Which decimal mark does the table use?</source>
        <translation>Строка {row}, столбец {column}: значение {value} неоднозначно — знак может отделять дробную часть или тысячи. Какой десятичный знак в таблице?</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {value} states no detection limit. Do such results count as zero, or as missing?</source>
        <translation>Строка {row}, столбец {column}: в {value} не указан предел обнаружения. Считать такие результаты нулём или пропуском?</translation>
    </message>
    <message>
        <source>Run in shadow</source>
        <translation>В теневой режим</translation>
    </message>
    <message>
        <source>Runs the register handshake and reads its objects. All go to the safe gate until you arm it.</source>
        <translation>Ведёт обмен с квитированием через регистры и читает объекты. Пока заслонки не включены, всё уходит в безопасный выход.</translation>
    </message>
    <message>
        <source>Same classifier</source>
        <translation>Тот же классификатор</translation>
    </message>
    <message>
        <source>Sample size</source>
        <translation>Объём выборки</translation>
    </message>
    <message>
        <source>Samples whose ids differ only in their last part shared a fold.</source>
        <translation>Образцы, ID которых различаются только последней частью, попадали в один блок.</translation>
    </message>
    <message>
        <source>Samples whose “{name}” differs only in its last part shared a fold.</source>
        <translation>Образцы, у которых значения «{name}» различаются только последней частью, попадали в один блок.</translation>
    </message>
    <message>
        <source>Samples with the same {column} mostly have the same grade. If it names a lot or an object, it is a group; if new samples will have the same values, it is a feature.</source>
        <translation>У образцов с одинаковым значением {column} сорт чаще всего один. Если столбец обозначает партию или объект, это группа; если у новых образцов будут те же значения — признак.</translation>
    </message>
    <message numerus="yes">
        <source>Samples with the same “{name}” shared a fold ({n} groups).</source>
        <translation>
            <numerusform>Образцы с одинаковым значением «{name}» попадали в один блок ({n} группа).</numerusform>
            <numerusform>Образцы с одинаковым значением «{name}» попадали в один блок ({n} группы).</numerusform>
            <numerusform>Образцы с одинаковым значением «{name}» попадали в один блок ({n} групп).</numerusform>
        </translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save the program {name}</source>
        <translation>Сохранить программу {name}</translation>
    </message>
    <message>
        <source>Send withheld objects and a random sample of each bin to the experts, as a blind round. Their grades estimate the purity that was shipped.</source>
        <translation>Отправить экспертам на слепой тур объекты с отказом и случайную выборку из каждого бункера. По их оценкам рассчитывается чистота отгруженного.</translation>
    </message>
    <message>
        <source>Set the PIN that locks the set-up away from the operator screen.</source>
        <translation>Задать PIN-код, закрывающий доступ к настройкам с экрана оператора.</translation>
    </message>
    <message>
        <source>Set the operator PIN</source>
        <translation>Задать PIN-код оператора</translation>
    </message>
    <message>
        <source>Set-up…</source>
        <translation>Настройки…</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Важность</translation>
    </message>
    <message>
        <source>Share (95% interval)</source>
        <translation>Доля (95% ДИ)</translation>
    </message>
    <message>
        <source>Shares are computed at the model&apos;s incoming mix: {mix}.</source>
        <translation>Доли рассчитаны для состава на входе, заданного в модели: {mix}.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Смена</translation>
    </message>
    <message>
        <source>Simulate the experts</source>
        <translation>Имитировать экспертов</translation>
    </message>
    <message>
        <source>Simulate the experts&apos; votes</source>
        <translation>Имитировать голоса экспертов</translation>
    </message>
    <message>
        <source>Sort in spite of the interlock. The lot records your name and reason.</source>
        <translation>Сортировать в обход блокировки. Ваше имя и причина записываются в партию.</translation>
    </message>
    <message>
        <source>Sorted lots are compared and audited here.</source>
        <translation>Здесь сравнивают отсортированные партии и проводят их аудит.</translation>
    </message>
    <message>
        <source>Sorted samples</source>
        <translation>Отсортированные образцы</translation>
    </message>
    <message>
        <source>Sorted without limits</source>
        <translation>Сортировка без допусков</translation>
    </message>
    <message>
        <source>Sorted without the unproven limits</source>
        <translation>Сортировка без неподтверждённых допусков</translation>
    </message>
    <message>
        <source>Sorter: PLC over Modbus RTU</source>
        <translation>Сортировщик: ПЛК по Modbus RTU</translation>
    </message>
    <message>
        <source>Sorter: PLC over Modbus TCP</source>
        <translation>Сортировщик: ПЛК по Modbus TCP</translation>
    </message>
    <message>
        <source>Sorting program</source>
        <translation>Программа сортировки</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Статус</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Остановить и закрыть</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Остановлено</translation>
    </message>
    <message>
        <source>Stuck channel: {channels}. It has not changed since object {number}; inspect what was sorted since.</source>
        <translation>Залипание канала: {channels}. Показания не меняются с объекта {number}; осмотрите всё, что отсортировано с тех пор.</translation>
    </message>
    <message>
        <source>Takes a reading when you press the data key. Name the channels of inputs 1, 2, … with their units. An IT-007R uses 2400 baud, a QM-Height 9600.</source>
        <translation>Принимает показание по нажатию кнопки данных. Укажите каналы входов 1, 2, … с их единицами. IT-007R работает на 2400 бод, QM-Height — на 9600.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Неверный PIN-код.</translation>
    </message>
    <message>
        <source>The PLC does not answer. Check its power and its cable.</source>
        <translation>ПЛК не отвечает. Проверьте питание и кабель.</translation>
    </message>
    <message>
        <source>The PLC does not echo the run token. Check that its program is running.</source>
        <translation>ПЛК не возвращает маркер сеанса. Проверьте, запущена ли его программа.</translation>
    </message>
    <message>
        <source>The PLC is in a run already. Stop the other computer or window that sorts with it.</source>
        <translation>ПЛК уже ведёт сортировку. Остановите её на другом компьютере или в другом окне.</translation>
    </message>
    <message>
        <source>The PLC refuses the alarm coil {coil}. {cause}</source>
        <translation>ПЛК отказывает в доступе к флагу тревоги {coil}. {cause}</translation>
    </message>
    <message>
        <source>The PLC refuses the handshake&apos;s registers. {cause}</source>
        <translation>ПЛК отказывает в доступе к регистрам обмена. {cause}</translation>
    </message>
    <message>
        <source>The PLC sent object {id} to gate {gate}, which was not its decision. Check the PLC&apos;s program.</source>
        <translation>ПЛК направил объект {id} в заслонку {gate} вопреки принятому решению. Проверьте программу ПЛК.</translation>
    </message>
    <message>
        <source>The PLC&apos;s number of gates is {count}. It must be 1 to 32.</source>
        <translation>Число заслонок в ПЛК — {count}, а должно быть от 1 до 32.</translation>
    </message>
    <message>
        <source>The PLC&apos;s object counter is stale: the measurements changed, and it did not.</source>
        <translation>Счётчик объектов ПЛК не обновляется: измерения изменились, а он — нет.</translation>
    </message>
    <message>
        <source>The PLC&apos;s register {address} does not hold the handshake&apos;s signature, 123.456. Check the first register, which counts from 0. Nothing was written.</source>
        <translation>В регистре ПЛК {address} нет сигнатуры обмена 123.456. Проверьте первый регистр: нумерация идёт с 0. Ничего не записано.</translation>
    </message>
    <message>
        <source>The PLC&apos;s registers are stale: its heartbeat has stopped. Check that it is running.</source>
        <translation>Регистры ПЛК не обновляются: его контрольный сигнал пропал. Проверьте, работает ли он.</translation>
    </message>
    <message>
        <source>The address, from 0, of a coil that is on while a lot has an alarm.</source>
        <translation>Адрес (с 0) флага (coil), который включён, пока в партии есть тревога.</translation>
    </message>
    <message>
        <source>The adjustment of {name} is large (gain {gain}), as after a mistyped reference. Confirm it with a check piece that is none of the references, with a tolerance of at most {tolerance}.</source>
        <translation>Поправка для {name} велика (коэффициент {gain}), как при опечатке в значении эталона. Подтвердите её контрольным объектом не из числа эталонов, с допуском не более {tolerance}.</translation>
    </message>
    <message>
        <source>The audit covers only the first {count} objects.</source>
        <translation>Аудит охватывает только первые объекты: {count}.</translation>
    </message>
    <message>
        <source>The calibration of {name} was made on the simulator, and this is another sorter. Add it as a device of its own.</source>
        <translation>Калибровка устройства {name} выполнена на имитаторе, а это другой сортировщик. Добавьте его как отдельное устройство.</translation>
    </message>
    <message>
        <source>The challenger appears to restore the limits; more audited objects are needed to prove it.</source>
        <translation>Похоже, с претендентом допуски снова соблюдаются; для подтверждения нужно больше объектов аудита.</translation>
    </message>
    <message>
        <source>The challenger exceeds a limit on these lots. Audit more lots, or try another classifier.</source>
        <translation>На этих партиях претендент превышает допуск. Проведите аудит других партий или попробуйте другой классификатор.</translation>
    </message>
    <message>
        <source>The challenger grades {challenger} as the experts do, and the deployed program {deployed}.</source>
        <translation>Совпадение с экспертами: у претендента — {challenger}, у рабочей программы — {deployed}.</translation>
    </message>
    <message>
        <source>The challenger proves its limits only with all audited objects, so none is left to score it on. Run it in shadow, and audit the next lot.</source>
        <translation>Допуски претендента подтверждаются только на всех объектах аудита, поэтому проверить его не на чем. Запустите его в теневом режиме и проведите аудит следующей партии.</translation>
    </message>
    <message>
        <source>The challenger puts no audited object into a limited bin.</source>
        <translation>Претендент не направляет ни одного объекта аудита в бункеры с допуском.</translation>
    </message>
    <message>
        <source>The challenger was not compared with the program that is deployed now.</source>
        <translation>Претендент не сравнивался с нынешней рабочей программой.</translation>
    </message>
    <message>
        <source>The challenger was not promoted: it exceeds a limit by more than the deployed program.</source>
        <translation>Претендент не введён в работу: он превышает допуск сильнее, чем рабочая программа.</translation>
    </message>
    <message>
        <source>The challenger was not trained on these lots.</source>
        <translation>На этих партиях претендент не обучался.</translation>
    </message>
    <message>
        <source>The check piece failed. {cause} Calibrate the sorter.</source>
        <translation>Контрольный объект не прошёл проверку. {cause} Откалибруйте сортировщик.</translation>
    </message>
    <message>
        <source>The check piece was not read. Pass it again.</source>
        <translation>Контрольный объект не считан. Пропустите его ещё раз.</translation>
    </message>
    <message>
        <source>The confidence is below {least}.</source>
        <translation>Уверенность ниже {least}.</translation>
    </message>
    <message>
        <source>The connection to {address} was lost. Check the cable and the device&apos;s power.</source>
        <translation>Связь с {address} потеряна. Проверьте кабель и питание устройства.</translation>
    </message>
    <message>
        <source>The device behind the gateway does not answer.</source>
        <translation>Устройство за шлюзом не отвечает.</translation>
    </message>
    <message>
        <source>The experts have graded no object of this bin yet.</source>
        <translation>Эксперты ещё не оценили ни одного объекта из этого бункера.</translation>
    </message>
    <message>
        <source>The experts have not graded an audit of “{program}” yet.</source>
        <translation>Эксперты ещё не оценили ни одного аудита программы «{program}».</translation>
    </message>
    <message>
        <source>The first register must be from 0 to {last}.</source>
        <translation>Адрес первого регистра должен быть от 0 до {last}.</translation>
    </message>
    <message>
        <source>The gates will move in spite of this. The lot records your name and reason.</source>
        <translation>Несмотря на это, заслонки будут срабатывать. Ваше имя и причина записываются в партию.</translation>
    </message>
    <message>
        <source>The gateway has no path to that device id.</source>
        <translation>У шлюза нет маршрута к устройству с этим адресом.</translation>
    </message>
    <message>
        <source>The gauge sends no unit. Write it after the channel: {name} (mm).</source>
        <translation>Прибор не передаёт единицу. Укажите её после канала: {name} (мм).</translation>
    </message>
    <message>
        <source>The grade depends on {column}, which has too few values to tell its effect from that of the grades. As a group it gives cautious figures; as a note or a feature, figures that hold only for these values.</source>
        <translation>Сорт зависит от столбца {column}, но значений в нём слишком мало, чтобы отделить его влияние от влияния сортов. В роли группы он даёт осторожные оценки, в роли заметки или признака — оценки, верные только для этих значений.</translation>
    </message>
    <message>
        <source>The grade depends on “{name}”, but the folds could not keep its values apart, so the figures may be optimistic for new ones.</source>
        <translation>Сорт зависит от «{name}», но развести его значения по разным блокам не удалось, поэтому для новых значений метрики могут быть завышены.</translation>
    </message>
    <message>
        <source>The graded objects of the bin.</source>
        <translation>Оценённые объекты бункера.</translation>
    </message>
    <message>
        <source>The grades of a test lot are already known, so it needs no audit.</source>
        <translation>Сорта тестовой партии уже известны, поэтому аудит ей не нужен.</translation>
    </message>
    <message>
        <source>The last cells are empty</source>
        <translation>Последние ячейки пусты</translation>
    </message>
    <message>
        <source>The log of “{lot}” is missing: {file}. Use “Find logs…” in Rig ▸ Lots.</source>
        <translation>Нет журнала партии «{lot}»: {file}. Нажмите «Найти журналы…» в разделе Стенд ▸ Партии.</translation>
    </message>
    <message numerus="yes">
        <source>The logs of {n} lots are missing: {names}.</source>
        <translation>
            <numerusform>Нет журнала у {n} партии: {names}.</numerusform>
            <numerusform>Нет журналов у {n} партий: {names}.</numerusform>
            <numerusform>Нет журналов у {n} партий: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The minimum of {name} must be below its maximum.</source>
        <translation>Минимум канала {name} должен быть меньше максимума.</translation>
    </message>
    <message>
        <source>The model could not be validated. {reason}</source>
        <translation>Не удалось проверить модель. {reason}</translation>
    </message>
    <message>
        <source>The model misses most samples of {grades}.</source>
        <translation>Модель не распознаёт большинство образцов этих сортов: {grades}.</translation>
    </message>
    <message>
        <source>The model was saved to grade even implausible samples.</source>
        <translation>Модель сохранена так, что оценивает даже неправдоподобные образцы.</translation>
    </message>
    <message>
        <source>The model was tuned to these limits. This lot&apos;s true grades are not known, so it does not test them; a test lot or an audit does.</source>
        <translation>Модель настроена под эти допуски. Истинные сорта этой партии неизвестны, поэтому проверить допуски по ней нельзя; для этого нужна тестовая партия или аудит.</translation>
    </message>
    <message>
        <source>The model&apos;s project has settings for “{sorter}” that a model file does not hold: {settings}. Run an exported sorting program, or add --project.</source>
        <translation>В проекте модели для «{sorter}» есть настройки, которых нет в файле модели: {settings}. Запустите экспортированную программу сортировки или добавьте --project.</translation>
    </message>
    <message>
        <source>The name of a program file must end in {suffix}.</source>
        <translation>Имя файла программы должно оканчиваться на {suffix}.</translation>
    </message>
    <message>
        <source>The next lots run “{program}”.</source>
        <translation>Следующие партии пойдут по программе «{program}».</translation>
    </message>
    <message>
        <source>The number of measurements is {theirs} in the PLC, and {ours} in the list of channels.</source>
        <translation>Число измерений в ПЛК — {theirs}, а в списке каналов — {ours}.</translation>
    </message>
    <message>
        <source>The pasted text has {length} characters, and a matrix can have at most {most}.</source>
        <translation>Символов во вставленном тексте — {length}, а для матрицы допустимо не более {most}.</translation>
    </message>
    <message>
        <source>The program reads “{name}”, which is not a feature of the project.</source>
        <translation>Программа использует «{name}», но такого признака в проекте нет.</translation>
    </message>
    <message>
        <source>The program was made for the sorter “{expected}”, but this one is “{actual}”.</source>
        <translation>Программа создана для сортировщика «{expected}», а этот — «{actual}».</translation>
    </message>
    <message>
        <source>The project has no operator PIN now.</source>
        <translation>Теперь в проекте нет PIN-кода оператора.</translation>
    </message>
    <message>
        <source>The project has no sorting program. Deploy one in the Rig tab.</source>
        <translation>В проекте нет программы сортировки. Введите её в работу на вкладке «Стенд».</translation>
    </message>
    <message>
        <source>The round “{name}” awaits the experts in the Grade tab.</source>
        <translation>Тур «{name}» ждёт экспертов на вкладке «Оценка».</translation>
    </message>
    <message>
        <source>The same grade</source>
        <translation>Один сорт</translation>
    </message>
    <message>
        <source>The sample is unlike all training samples.</source>
        <translation>Образец не похож ни на один из обучающих.</translation>
    </message>
    <message>
        <source>The scale of “{name}” has changed since this lot was audited.</source>
        <translation>После аудита этой партии шкала показателя «{name}» изменилась.</translation>
    </message>
    <message>
        <source>The shipped “{bin}” is {purity} pure.</source>
        <translation>Чистота отгруженного «{bin}» — {purity}.</translation>
    </message>
    <message>
        <source>The sorter runs {program} until you deploy this.</source>
        <translation>Пока вы не введёте это в работу, сортировщик работает по программе {program}.</translation>
    </message>
    <message>
        <source>The table is large, so one fold of {size} samples was tested.</source>
        <translation>Таблица велика, поэтому проверен один блок (образцов: {size}).</translation>
    </message>
    <message>
        <source>The two PINs differ.</source>
        <translation>PIN-коды не совпадают.</translation>
    </message>
    <message>
        <source>The variation of {name} cannot be negative.</source>
        <translation>Размах канала {name} не может быть отрицательным.</translation>
    </message>
    <message numerus="yes">
        <source>The {n} earlier lots averaged {mean}.</source>
        <translation>
            <numerusform>В среднем по {n} прежней партии — {mean}.</numerusform>
            <numerusform>В среднем по {n} прежним партиям — {mean}.</numerusform>
            <numerusform>В среднем по {n} прежним партиям — {mean}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {n} that it trained on were graded by fits without them.</source>
        <translation>
            <numerusform>{n} объект из его обучающей выборки оценён моделью, обученной без него.</numerusform>
            <numerusform>{n} объекта из его обучающей выборки оценены моделями, обученными без них.</numerusform>
            <numerusform>{n} объектов из его обучающей выборки оценены моделями, обученными без них.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no challenger yet. Retrain on the audited objects to compare one with this program.</source>
        <translation>Претендента пока нет. Обучите его на объектах аудита, чтобы сравнить с этой программой.</translation>
    </message>
    <message>
        <source>There is no lot “{name}”.</source>
        <translation>Партии «{name}» нет.</translation>
    </message>
    <message>
        <source>These data cannot prove a limit with this yield and keep all other limits.</source>
        <translation>По этим данным нельзя подтвердить допуск с таким выходом, соблюдая все остальные допуски.</translation>
    </message>
    <message>
        <source>This bin has not been audited.</source>
        <translation>Аудит этого бункера не проводился.</translation>
    </message>
    <message>
        <source>This is the log of a sorted lot, so only its measurements are imported. The sorter&apos;s decisions are not experts&apos; grades.</source>
        <translation>Это журнал отсортированной партии, поэтому импортируются только измерения. Решения сортировщика — не оценки экспертов.</translation>
    </message>
    <message>
        <source>This lot began with another model, sorter, calibration or gate map. Start a new lot.</source>
        <translation>Эта партия начата с другой моделью, сортировщиком, калибровкой или картой заслонок. Начните новую партию.</translation>
    </message>
    <message>
        <source>This lot is still being sorted by another program.</source>
        <translation>Эту партию ещё сортирует другая программа.</translation>
    </message>
    <message>
        <source>This lot ran {program}. Deploy that to resume it.</source>
        <translation>Эта партия шла по программе {program}. Чтобы возобновить партию, введите эту программу в работу.</translation>
    </message>
    <message>
        <source>This model failed its qualification on this sorter, in “{lot}”. Pass a new test lot.</source>
        <translation>Эта модель не прошла аттестацию на этом сортировщике в партии «{lot}». Нужна новая успешная тестовая партия.</translation>
    </message>
    <message>
        <source>This model grades even readings outside its training range.</source>
        <translation>Эта модель определяет сорт даже при показаниях вне диапазона обучения.</translation>
    </message>
    <message>
        <source>This run split lots or repeated scans between its folds. Train again.</source>
        <translation>В этом прогоне партии или повторные замеры попали в разные блоки. Обучите заново.</translation>
    </message>
    <message>
        <source>This sorter has run no earlier program.</source>
        <translation>Более ранних программ на этом сортировщике не было.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Timeout (s)</source>
        <translation>Тайм-аут, с</translation>
    </message>
    <message>
        <source>Too uncertain for the limit on “{grade}”.</source>
        <translation>Уверенности недостаточно для допуска сорта «{grade}».</translation>
    </message>
    <message numerus="yes">
        <source>Took the last cells of {n} short rows as empty (rows {rows}).</source>
        <translation>
            <numerusform>Последние ячейки {n} короткой строки сочтены пустыми (строки: {rows}).</numerusform>
            <numerusform>Последние ячейки {n} коротких строк сочтены пустыми (строки: {rows}).</numerusform>
            <numerusform>Последние ячейки {n} коротких строк сочтены пустыми (строки: {rows}).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took {n} cells with {marks} as no grade. Such a mark is a grade only if the scale names it.</source>
        <translation>
            <numerusform>{n} ячейка с {marks} прочитана как «без сорта». Такая пометка считается сортом, только если она есть в шкале.</numerusform>
            <numerusform>{n} ячейки с {marks} прочитаны как «без сорта». Такая пометка считается сортом, только если она есть в шкале.</numerusform>
            <numerusform>{n} ячеек с {marks} прочитаны как «без сорта». Такая пометка считается сортом, только если она есть в шкале.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took {n} errors in column {column} as missing (rows {rows}), starting with {text}.</source>
        <translation>
            <numerusform>{n} ошибка в столбце {column} принята за пропуск (строки: {rows}), первая — {text}.</numerusform>
            <numerusform>{n} ошибки в столбце {column} приняты за пропуски (строки: {rows}), первая — {text}.</numerusform>
            <numerusform>{n} ошибок в столбце {column} приняты за пропуски (строки: {rows}), первая — {text}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Train a challenger</source>
        <translation>Обучить претендента</translation>
    </message>
    <message>
        <source>Two objects in a row may measure exactly alike</source>
        <translation>Измерения двух объектов подряд могут совпадать</translation>
    </message>
    <message>
        <source>Type the PIN to leave the operator screen.</source>
        <translation>Введите PIN-код, чтобы выйти с экрана оператора.</translation>
    </message>
    <message>
        <source>Type the device&apos;s network address.</source>
        <translation>Введите сетевой адрес устройства.</translation>
    </message>
    <message>
        <source>USB identity or address</source>
        <translation>Идентификатор USB или адрес</translation>
    </message>
    <message>
        <source>Unlock the set-up</source>
        <translation>Разблокировать настройки</translation>
    </message>
    <message>
        <source>Validated accuracy is {accuracy} ({low} to {high}); the baseline is {baseline}.</source>
        <translation>Точность при проверке — {accuracy} (от {low} до {high}); базовый уровень — {baseline}.</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Размах</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Культивар</translation>
    </message>
    <message>
        <source>Votes are simulated only in a project whose samples are all simulated.</source>
        <translation>Имитировать голоса можно только в проекте, где все образцы имитированные.</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Предупреждение</translation>
    </message>
    <message>
        <source>Watercore, %</source>
        <translation>Стекловидность, %</translation>
    </message>
    <message>
        <source>With a PIN, only those who know it can leave the operator screen. Leave it empty for no PIN.</source>
        <translation>Если задан PIN-код, выйти с экрана оператора смогут только те, кто его знает. Оставьте поле пустым, если он не нужен.</translation>
    </message>
    <message>
        <source>With folds that ignore this dependence, {model} would have claimed about {claimed} instead of {actual}.</source>
        <translation>При разбиении на блоки без учёта этой зависимости модель «{model}» показала бы около {claimed} вместо {actual}.</translation>
    </message>
    <message>
        <source>Within its tolerance, after an attempt that failed.</source>
        <translation>В допуске, после неудачной попытки.</translation>
    </message>
    <message>
        <source>Without this, a wrong unit or a dead sensor gets a confident grade.</source>
        <translation>Без этого при неверной единице или отказе датчика сорт будет уверенно присвоен.</translation>
    </message>
    <message>
        <source>Write the program as one file, for “rig run”.</source>
        <translation>Записать программу одним файлом для «rig run».</translation>
    </message>
    <message>
        <source>Yield of {grade}</source>
        <translation>Выход: {grade}</translation>
    </message>
    <message>
        <source>a new category</source>
        <translation>новая категория</translation>
    </message>
    <message>
        <source>calibration</source>
        <translation>калибровка</translation>
    </message>
    <message>
        <source>chance {level}</source>
        <translation>случайно {level}</translation>
    </message>
    <message>
        <source>channel map</source>
        <translation>карта каналов</translation>
    </message>
    <message>
        <source>effective n = {size}</source>
        <translation>эфф. n = {size}</translation>
    </message>
    <message>
        <source>gate map</source>
        <translation>карта заслонок</translation>
    </message>
    <message>
        <source>it behaves like an identifier</source>
        <translation>он ведёт себя как идентификатор</translation>
    </message>
    <message>
        <source>it holds dates</source>
        <translation>он содержит даты</translation>
    </message>
    <message>
        <source>it holds serial numbers or codes</source>
        <translation>он содержит серийные номера или коды</translation>
    </message>
    <message>
        <source>it names lots</source>
        <translation>он обозначает партии</translation>
    </message>
    <message>
        <source>it names objects</source>
        <translation>он обозначает объекты</translation>
    </message>
    <message>
        <source>it numbers repeated measurements or test sets</source>
        <translation>он нумерует повторные измерения или тестовые наборы</translation>
    </message>
    <message>
        <source>no limits</source>
        <translation>без допусков</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>стандартный вывод</translation>
    </message>
    <message>
        <source>{address} accepts the connection, but sends no reading. Check the protocol, the device id and, on a serial server, its baud rate.</source>
        <translation>{address} принимает соединение, но не передаёт показаний. Проверьте протокол, адрес устройства, а на сервере последовательных портов — и скорость.</translation>
    </message>
    <message>
        <source>{cause} To sort anyway, add {options} --operator NAME --reason TEXT.</source>
        <translation>{cause} Чтобы всё равно сортировать, добавьте {options} --operator ИМЯ --reason ТЕКСТ.</translation>
    </message>
    <message>
        <source>{channel} has not settled within its allowed variation.</source>
        <translation>Показания канала {channel} не установились в пределах допустимого размаха.</translation>
    </message>
    <message>
        <source>{channel} reads {value}, as a faulty sensor does. If it is right, set the channel&apos;s minimum and maximum.</source>
        <translation>Канал {channel} показывает {value}, как неисправный датчик. Если значение верно, задайте минимум и максимум канала.</translation>
    </message>
    <message>
        <source>{channel} reads {value}, outside its valid range of {range}.</source>
        <translation>Канал {channel} показывает {value} — вне допустимого диапазона ({range}).</translation>
    </message>
    <message>
        <source>{column} follows the score almost exactly (r = {correlation}). If it comes from the same analysis, and new samples will lack it, make it a note or ban it.</source>
        <translation>Столбец {column} почти точно повторяет балл (r = {correlation}). Если он получен тем же анализом и у новых образцов его не будет, сделайте его заметкой или запретите.</translation>
    </message>
    <message>
        <source>{column} holds codes such as {code}, which stay text.</source>
        <translation>Столбец {column} содержит коды вроде {code}, они остаются текстом.</translation>
    </message>
    <message numerus="yes">
        <source>{column} is a group, not a feature, as {how}: its {n} groups are never split in testing.</source>
        <translation>
            <numerusform>Столбец {column} — группа, а не признак, так как {how}: его {n} группа при проверке не разделяется.</numerusform>
            <numerusform>Столбец {column} — группа, а не признак, так как {how}: его {n} группы при проверке не разделяются.</numerusform>
            <numerusform>Столбец {column} — группа, а не признак, так как {how}: его {n} групп при проверке не разделяются.</numerusform>
        </translation>
    </message>
    <message>
        <source>{column} is a note, not a feature, as {how}.</source>
        <translation>Столбец {column} — заметка, а не признак, так как {how}.</translation>
    </message>
    <message>
        <source>{column} looks like a serial number, yet it predicts the grade. Is it a measurement?</source>
        <translation>Столбец {column} похож на серийный номер, но предсказывает сорт. Это измерение?</translation>
    </message>
    <message>
        <source>{count} of {total} features are blank, among them “{feature}”.</source>
        <translation>Пропущено признаков: {count} из {total}, в том числе «{feature}».</translation>
    </message>
    <message>
        <source>{count}, effective n = {size}</source>
        <translation>{count}, эффективное n = {size}</translation>
    </message>
    <message>
        <source>{file} can be read in two ways. Answer the question under the table.</source>
        <translation>{file} можно прочитать двумя способами. Ответьте на вопрос под таблицей.</translation>
    </message>
    <message>
        <source>{file} is a HEIC picture, which this installation cannot read. Save it as JPEG.</source>
        <translation>{file} — фото в формате HEIC, который эта установка программы не читает. Сохраните его как JPEG.</translation>
    </message>
    <message>
        <source>{file} is a binary workbook. Save it as xlsx.</source>
        <translation>{file} — двоичная книга Excel. Сохраните её как xlsx.</translation>
    </message>
    <message>
        <source>{file} is not a lot of this project.</source>
        <translation>{file} — не партия этого проекта.</translation>
    </message>
    <message>
        <source>{file} is not a sorting program, or is damaged.</source>
        <translation>Файл {file} не является программой сортировки или повреждён.</translation>
    </message>
    <message>
        <source>{file} needs a backup before it is converted to the new format. {cause} Nothing was changed.</source>
        <translation>Перед преобразованием в новый формат нужна резервная копия {file}. {cause} Ничего не изменено.</translation>
    </message>
    <message>
        <source>{file}, row {row}: the number of cells is {found}, not {expected}.</source>
        <translation>{file}, строка {row}: число ячеек — {found} вместо {expected}.</translation>
    </message>
    <message>
        <source>{grades} share gate {gate}.</source>
        <translation>У сортов {grades} общая заслонка {gate}.</translation>
    </message>
    <message>
        <source>{name} has been calibrated since this program was made. Deploy a new version.</source>
        <translation>Устройство {name} откалибровано уже после создания этой программы. Введите в работу новую версию.</translation>
    </message>
    <message>
        <source>{name} has the protocol {stored}. Leave out --protocol.</source>
        <translation>У устройства {name} протокол {stored}. Уберите --protocol.</translation>
    </message>
    <message>
        <source>{name} is another device, or has another address or map, than when it was calibrated. Calibrate it again; a check piece that passes is enough.</source>
        <translation>{name}: устройство, его адрес или карта не те, что при калибровке. Откалибруйте его заново; достаточно успешной проверки контрольным объектом.</translation>
    </message>
    <message>
        <source>{name} is not a sorter.</source>
        <translation>{name} — не сортировщик.</translation>
    </message>
    <message>
        <source>{name} was unplugged. It reconnects when it is back.</source>
        <translation>Устройство {name} отсоединено. Когда оно появится, связь восстановится.</translation>
    </message>
    <message>
        <source>{name}, version {version}</source>
        <translation>{name}, версия {version}</translation>
    </message>
    <message numerus="yes">
        <source>{n} banned features were left out.</source>
        <translation>
            <numerusform>Исключён {n} запрещённый признак.</numerusform>
            <numerusform>Исключены {n} запрещённых признака.</numerusform>
            <numerusform>Исключено {n} запрещённых признаков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} columns need a role</source>
        <translation>
            <numerusform>{n} столбцу нужна роль</numerusform>
            <numerusform>{n} столбцам нужна роль</numerusform>
            <numerusform>{n} столбцам нужна роль</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} incomplete or invalid readings were left out.</source>
        <translation>
            <numerusform>Пропущено {n} неполное или недопустимое показание.</numerusform>
            <numerusform>Пропущены {n} неполных или недопустимых показания.</numerusform>
            <numerusform>Пропущено {n} неполных или недопустимых показаний.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} leading rows of the table are already in the project, and are not added again.</source>
        <translation>
            <numerusform>В начале таблицы {n} строка уже есть в проекте и повторно не добавляется.</numerusform>
            <numerusform>В начале таблицы {n} строки уже есть в проекте и повторно не добавляются.</numerusform>
            <numerusform>В начале таблицы {n} строк уже есть в проекте и повторно не добавляются.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} limits</source>
        <translation>
            <numerusform>{n} допуск</numerusform>
            <numerusform>{n} допуска</numerusform>
            <numerusform>{n} допусков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} lots.</source>
        <translation>
            <numerusform>{n} партия.</numerusform>
            <numerusform>{n} партии.</numerusform>
            <numerusform>{n} партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects await the experts.</source>
        <translation>
            <numerusform>{n} объект ждёт оценки экспертов.</numerusform>
            <numerusform>{n} объекта ждут оценки экспертов.</numerusform>
            <numerusform>{n} объектов ждут оценки экспертов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows are nearly identical to others; such rows shared a fold.</source>
        <translation>
            <numerusform>{n} строка почти совпадает с другими; такие строки попадали в один блок.</numerusform>
            <numerusform>{n} строки почти совпадают с другими; такие строки попадали в один блок.</numerusform>
            <numerusform>{n} строк почти совпадают с другими; такие строки попадали в один блок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples are withheld, each with its reason. The first: {reason}</source>
        <translation>
            <numerusform>Отказ по {n} образцу, с указанием причины. Первая: {reason}</numerusform>
            <numerusform>Отказ по {n} образцам, с указанием причин. Первая: {reason}</numerusform>
            <numerusform>Отказ по {n} образцам, с указанием причин. Первая: {reason}</numerusform>
        </translation>
    </message>
    <message>
        <source>{option} needs --protocol plc or --protocol plc-rtu.</source>
        <translation>Для {option} нужен --protocol plc или --protocol plc-rtu.</translation>
    </message>
    <message>
        <source>{share} of “{lot}” was graded “{grade}”.</source>
        <translation>В партии «{lot}» сорт «{grade}» получили {share} объектов.</translation>
    </message>
    <message>
        <source>{state}: {model}, {limits}.</source>
        <translation>{state}: {model}, {limits}.</translation>
    </message>
    <message>
        <source>{value} looks like inches, but the channel is in mm. Switch the gauge to mm.</source>
        <translation>Значение {value} похоже на дюймы, а канал — в мм. Переключите прибор на мм.</translation>
    </message>
    <message>
        <source>{value} looks like mm, but the channel is in inches. Switch the gauge to inches.</source>
        <translation>Значение {value} похоже на мм, а канал — в дюймах. Переключите прибор на дюймы.</translation>
    </message>
    <message>
        <source>{verdict}: {share} of the shipped “{grade}” counts against the limit of {limit}.</source>
        <translation>{verdict}: несоответствующих объектов в отгруженном сорте «{grade}» — {share} при допуске {limit}.</translation>
    </message>
    <message>
        <source>“{channel}” reads {value}, not {expected} ± {tolerance}.</source>
        <translation>«{channel}» показывает {value} вместо {expected} ± {tolerance}.</translation>
    </message>
    <message>
        <source>“{feature}” is blank, and the limit on “{grade}” was not validated with such gaps.</source>
        <translation>Значение «{feature}» пропущено, а допуск сорта «{grade}» при таких пропусках не проверялся.</translation>
    </message>
    <message>
        <source>“{feature}” is {value}, far smaller than in training.</source>
        <translation>Значение «{feature}» — {value}, намного меньше, чем при обучении.</translation>
    </message>
    <message>
        <source>“{feature}” is {value}, outside the plausible range of {low} to {high}.</source>
        <translation>Значение «{feature}» — {value}, вне правдоподобного диапазона от {low} до {high}.</translation>
    </message>
    <message>
        <source>“{feature}” is {value}, which does not fit the other measurements.</source>
        <translation>Значение «{feature}» — {value}, что не согласуется с остальными измерениями.</translation>
    </message>
    <message>
        <source>“{feature}” is {value}, which the model never saw.</source>
        <translation>Значение «{feature}» — {value}: такого модель не встречала.</translation>
    </message>
    <message>
        <source>“{grade}” ({share} found)</source>
        <translation>«{grade}» (найдено {share})</translation>
    </message>
    <message>
        <source>“{lot}” is still being sorted. Audit it when it has ended.</source>
        <translation>Партия «{lot}» ещё сортируется. Проведите аудит после её завершения.</translation>
    </message>
    <message>
        <source>“{name}” was not learned from, as {how}. If it is a measurement, confirm its role in the Samples tab.</source>
        <translation>Столбец «{name}» не участвовал в обучении, так как {how}. Если это измерение, подтвердите его роль на вкладке «Образцы».</translation>
    </message>
    <message>
        <source>“{task}” has not finished.</source>
        <translation>Задача «{task}» не завершена.</translation>
    </message>
    <message>
        <source>“{text}” is no network address. Write tcp://HOST:PORT, with a port up to 65535.</source>
        <translation>«{text}» — не сетевой адрес. Введите tcp://УЗЕЛ:ПОРТ с номером порта до 65535.</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> мм</translation>
    </message>
    <message>
        <source>--camera-fault needs --camera simulated.</source>
        <translation>Для --camera-fault нужен --camera simulated.</translation>
    </message>
    <message>
        <source>--grade and --group name columns of a label table. Add --labels.</source>
        <translation>--grade и --group задают столбцы таблицы меток. Добавьте --labels.</translation>
    </message>
    <message>
        <source>--mask has an invalid value: {cause}</source>
        <translation>Недопустимое значение --mask: {cause}</translation>
    </message>
    <message>
        <source>--mask has no setting “{name}”. It has {names}.</source>
        <translation>У --mask нет параметра «{name}». Есть: {names}.</translation>
    </message>
    <message>
        <source>--order and --attribute need grades. Add --grades for subfolders, or --labels.</source>
        <translation>Для --order и --attribute нужны сорта. Добавьте --grades для подпапок или --labels.</translation>
    </message>
    <message>
        <source>--pass-mark and --valid-days need --test.</source>
        <translation>Для --pass-mark и --valid-days нужен --test.</translation>
    </message>
    <message>
        <source>--samples must be at least 1.</source>
        <translation>Значение --samples должно быть не меньше 1.</translation>
    </message>
    <message>
        <source>--seed cannot be negative.</source>
        <translation>Значение --seed не может быть отрицательным.</translation>
    </message>
    <message>
        <source>--split-objects and --overlay are for photos of trays.</source>
        <translation>--split-objects и --overlay предназначены для фото лотков.</translation>
    </message>
    <message>
        <source>--varied needs --samples.</source>
        <translation>Для --varied нужен --samples.</translation>
    </message>
    <message>
        <source>240 near-infrared spectra, each with its sugar content.</source>
        <translation>240 спектров в ближней ИК-области, для каждого известно содержание сахара.</translation>
    </message>
    <message>
        <source>A Savitzky-Golay derivative that removes an offset.</source>
        <translation>Производная по Савицкому — Голею, устраняющая смещение.</translation>
    </message>
    <message>
        <source>A Savitzky-Golay derivative that removes offset and slope.</source>
        <translation>Производная по Савицкому — Голею, устраняющая смещение и наклон.</translation>
    </message>
    <message>
        <source>A Tucker-1 plot needs three samples, and an attribute that is not a total.</source>
        <translation>Для графика Tucker-1 нужны три образца и показатель, не являющийся суммой.</translation>
    </message>
    <message>
        <source>A biplot needs three samples that differ on two attributes.</source>
        <translation>Для биплота нужны три образца, различающиеся по двум показателям.</translation>
    </message>
    <message>
        <source>A blind test, passed at {share}.</source>
        <translation>Слепой тест с проходным порогом {share}.</translation>
    </message>
    <message>
        <source>A blurred frame</source>
        <translation>Размытый кадр</translation>
    </message>
    <message>
        <source>A column of exported votes that tells revised votes from blind ones.</source>
        <translation>Столбец в экспорте голосов, отличающий пересмотренные голоса от слепых.</translation>
    </message>
    <message>
        <source>A comparison needs two different panels. The scope has: {names}.</source>
        <translation>Для сравнения нужны две разные комиссии. В охват входят: {names}.</translation>
    </message>
    <message>
        <source>A dark frame</source>
        <translation>Тёмный кадр</translation>
    </message>
    <message>
        <source>A descriptive analysis needs scores from at least two experts on at least two samples.</source>
        <translation>Для дескриптивного анализа нужны баллы хотя бы двух экспертов хотя бы по двум образцам.</translation>
    </message>
    <message>
        <source>A descriptive analysis needs scores from experts. Import the table with the roles Expert and Score.</source>
        <translation>Для дескриптивного анализа нужны баллы экспертов. Импортируйте таблицу с ролями «Эксперт» и «Балл».</translation>
    </message>
    <message>
        <source>A fault of the spectrum needs --spectrum.</source>
        <translation>Для сбоя спектра нужен --spectrum.</translation>
    </message>
    <message>
        <source>A finding means that an expert is significantly worse than the rest of the panel, allowing for the number of tests.</source>
        <translation>Замечание означает, что эксперт значимо хуже остальной комиссии, с поправкой на число проверок.</translation>
    </message>
    <message>
        <source>A flat spectrum</source>
        <translation>Плоский спектр</translation>
    </message>
    <message>
        <source>A frame further than this from the sorter&apos;s trigger is stale.</source>
        <translation>Кадр, отстоящий от сигнала запуска сортировщика больше чем на это время, считается устаревшим.</translation>
    </message>
    <message>
        <source>A frozen camera, or its repair</source>
        <translation>Зависание камеры или его устранение</translation>
    </message>
    <message>
        <source>A heat map needs a model that was trained on the picture embedding.</source>
        <translation>Для тепловой карты нужна модель, обученная на эмбеддинге фото.</translation>
    </message>
    <message>
        <source>A panel column needs a column with the expert&apos;s name. Choose it.</source>
        <translation>Для столбца комиссии нужен столбец с именем эксперта. Выберите его.</translation>
    </message>
    <message>
        <source>A personal report covers all attributes, and cannot be combined with another kind.</source>
        <translation>Персональный отчёт охватывает все показатели и не сочетается с другими видами отчёта.</translation>
    </message>
    <message>
        <source>A private key needs its certificate.</source>
        <translation>Для закрытого ключа нужен его сертификат.</translation>
    </message>
    <message>
        <source>A qualification must last between 1 and {limit} days.</source>
        <translation>Срок действия аттестации должен быть от 1 до {limit} дн.</translation>
    </message>
    <message>
        <source>A saturated spectrum</source>
        <translation>Спектр с насыщением</translation>
    </message>
    <message>
        <source>A smooth, possibly curved fit of the score or rank. Strong on spectra.</source>
        <translation>Гладкая, в том числе нелинейная, аппроксимация балла или ранга. Сильна на спектрах.</translation>
    </message>
    <message>
        <source>A spectrum needs numeric features whose names differ only in a number.</source>
        <translation>Для спектра нужны числовые признаки, названия которых различаются только числом.</translation>
    </message>
    <message>
        <source>A spectrum shifted along its axis</source>
        <translation>Сдвиг спектра по оси</translation>
    </message>
    <message>
        <source>A tie goes to the tied grade that is listed last on the scale.</source>
        <translation>При ничьей из равных сортов выбирается последний по шкале.</translation>
    </message>
    <message>
        <source>A tie goes to the worst of the tied grades.</source>
        <translation>При ничьей из равных сортов выбирается худший.</translation>
    </message>
    <message>
        <source>A varied set needs the picture embedding. Embed the pictures first.</source>
        <translation>Для отбора разнообразных фото нужны эмбеддинги. Сначала рассчитайте их.</translation>
    </message>
    <message>
        <source>A video file or the simulated camera does not show the objects on this sorter.</source>
        <translation>Видеофайл или имитатор камеры не показывает объекты на этом сортировщике.</translation>
    </message>
    <message>
        <source>A video file stands in for the camera.</source>
        <translation>Вместо камеры используется видеофайл.</translation>
    </message>
    <message>
        <source>ANOVA</source>
        <translation>ANOVA</translation>
    </message>
    <message>
        <source>Above the 99% limit</source>
        <translation>Выше 99%-й границы</translation>
    </message>
    <message>
        <source>Absorbance</source>
        <translation>Поглощение</translation>
    </message>
    <message>
        <source>Absorbance needs reflectance or transmittance above zero, but many values are zero or negative. Put this step first, or remove it if the spectra are absorbances already.</source>
        <translation>Для расчёта поглощения отражение или пропускание должно быть больше нуля, но многие значения нулевые или отрицательные. Поставьте этот шаг первым или удалите его, если это уже спектры поглощения.</translation>
    </message>
    <message>
        <source>Add --split-objects to grade each object, or --no-split-objects for the whole photo.</source>
        <translation>Добавьте --split-objects, чтобы оценить каждый объект, или --no-split-objects, чтобы оценить фото целиком.</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Добавить шаг</translation>
    </message>
    <message>
        <source>Add the pretrained embedding</source>
        <translation>Добавить эмбеддинг предобученной сети</translation>
    </message>
    <message>
        <source>Adjust the mask</source>
        <translation>Настроить маску</translation>
    </message>
    <message>
        <source>After ISO 11132, on blind scores of all trials.</source>
        <translation>По ISO 11132, на слепых оценках всех попыток.</translation>
    </message>
    <message>
        <source>Agreement (correlation)</source>
        <translation>Согласованность (корреляция)</translation>
    </message>
    <message>
        <source>Aligned the spectra ({source_range}) to the project&apos;s axis ({target_range}).</source>
        <translation>Спектры ({source_range}) приведены к оси проекта ({target_range}).</translation>
    </message>
    <message numerus="yes">
        <source>Aligned {n} spectra to the axis of {file}.</source>
        <translation>
            <numerusform>{n} спектр приведён к оси {file}.</numerusform>
            <numerusform>{n} спектра приведены к оси {file}.</numerusform>
            <numerusform>{n} спектров приведены к оси {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>All appraisers against the reference</source>
        <translation>Все контролёры с эталоном</translation>
    </message>
    <message>
        <source>All experts</source>
        <translation>Все эксперты</translation>
    </message>
    <message>
        <source>All links expire, including the printed ones.</source>
        <translation>Все ссылки перестанут действовать, включая напечатанные.</translation>
    </message>
    <message>
        <source>All panels</source>
        <translation>Все комиссии</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>Все туры</translation>
    </message>
    <message>
        <source>All rounds, dates and experts</source>
        <translation>Все туры, даты и эксперты</translation>
    </message>
    <message>
        <source>All spectra in training are within the 99% limits.</source>
        <translation>Все обучающие спектры — в пределах 99%-х границ.</translation>
    </message>
    <message>
        <source>All trials count. Fleiss&apos;s kappa and Kendall&apos;s W take each as a rating; the others pair different experts trial by trial.</source>
        <translation>Учитываются все попытки. Каппа Флейса и W Кендалла считают каждую отдельной оценкой; остальные статистики сопоставляют разных экспертов в каждой попытке.</translation>
    </message>
    <message>
        <source>All your answers are saved. Thank you.</source>
        <translation>Все ваши ответы сохранены. Спасибо.</translation>
    </message>
    <message>
        <source>Allowed for all answers</source>
        <translation>Разрешён для всех ответов</translation>
    </message>
    <message>
        <source>Already imported</source>
        <translation>Уже импортировано</translation>
    </message>
    <message>
        <source>An adaptive round has no hidden servings.</source>
        <translation>В адаптивном туре нет скрытых подач.</translation>
    </message>
    <message>
        <source>An adaptive round has one trial, and cannot be practice or a test.</source>
        <translation>В адаптивном туре одна попытка, и он не может быть тренировкой или тестом.</translation>
    </message>
    <message>
        <source>An ellipse is a sample&apos;s 95% confidence region over the experts; it needs three of them.</source>
        <translation>Эллипс — 95%-я доверительная область образца по экспертам; для него нужны три эксперта.</translation>
    </message>
    <message>
        <source>An expert without replicates has no F or MSE.</source>
        <translation>У эксперта без повторов нет F и MSE.</translation>
    </message>
    <message>
        <source>An intensity: no best end</source>
        <translation>Интенсивность: лучшего нет</translation>
    </message>
    <message>
        <source>Analysing the scores</source>
        <translation>Анализ баллов</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Analysis of variance</source>
        <translation>Дисперсионный анализ</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>Опорные точки</translation>
    </message>
    <message>
        <source>Anchors, such as 0 = none; 10 = very strong</source>
        <translation>Опорные точки, например 0 = нет; 10 = очень сильно</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Answers cannot be saved at the moment. Tell the panel leader.</source>
        <translation>Сейчас ответы не удаётся сохранить. Сообщите руководителю комиссии.</translation>
    </message>
    <message>
        <source>Answer||noun</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Apple spectra (simulated)</source>
        <translation>Спектры яблок (имитация)</translation>
    </message>
    <message>
        <source>Apply and measure again</source>
        <translation>Применить и измерить заново</translation>
    </message>
    <message>
        <source>Appraisers</source>
        <translation>Контролёры</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Утвердил</translation>
    </message>
    <message>
        <source>Assessor performance</source>
        <translation>Работа экспертов</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Случайно</translation>
    </message>
    <message>
        <source>Averages adjacent channels.</source>
        <translation>Усредняет соседние каналы.</translation>
    </message>
    <message>
        <source>A||agreement</source>
        <translation>С</translation>
    </message>
    <message>
        <source>Back (Alt+←)</source>
        <translation>Назад (Alt+←)</translation>
    </message>
    <message>
        <source>Back to rounds</source>
        <translation>Назад к турам</translation>
    </message>
    <message>
        <source>Bands: {names}</source>
        <translation>Полосы: {names}</translation>
    </message>
    <message>
        <source>Beyond limits</source>
        <translation>За границами</translation>
    </message>
    <message>
        <source>Binning</source>
        <translation>Биннинг</translation>
    </message>
    <message>
        <source>Blind code</source>
        <translation>Шифр пробы</translation>
    </message>
    <message>
        <source>Blind vote</source>
        <translation>Слепой голос</translation>
    </message>
    <message>
        <source>Blue stripes mark the chosen bands.</source>
        <translation>Синим отмечены выбранные полосы.</translation>
    </message>
    <message>
        <source>Booths</source>
        <translation>Кабины</translation>
    </message>
    <message>
        <source>Booths are open…</source>
        <translation>Кабины открыты…</translation>
    </message>
    <message>
        <source>Booth||connection state</source>
        <translation>Кабина</translation>
    </message>
    <message>
        <source>Calibrating the camera</source>
        <translation>Калибровка камеры</translation>
    </message>
    <message>
        <source>Calibration (RMSEC)</source>
        <translation>Калибровка (RMSEC)</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Камера</translation>
    </message>
    <message>
        <source>Camera {number}</source>
        <translation>Камера {number}</translation>
    </message>
    <message>
        <source>Camera {number} cannot be opened. Check its cable and your permission to use it, and close any program that holds it.</source>
        <translation>Не удаётся открыть камеру {number}. Проверьте кабель и права доступа и закройте программы, которые её используют.</translation>
    </message>
    <message>
        <source>Cannot listen on {host}, port {port}: {reason}.</source>
        <translation>Не удаётся открыть порт {port} на {host}: {reason}.</translation>
    </message>
    <message>
        <source>Cannot write {file}. Nothing was changed.</source>
        <translation>Не удалось записать {file}. Ничего не изменено.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Сертификат</translation>
    </message>
    <message>
        <source>Certificate fingerprint (SHA-256): {fingerprint}</source>
        <translation>Отпечаток сертификата (SHA-256): {fingerprint}</translation>
    </message>
    <message>
        <source>Change the preprocessing</source>
        <translation>Изменить предобработку</translation>
    </message>
    <message>
        <source>Change the vote of {expert} to {vote}.</source>
        <translation>Изменить голос эксперта {expert} на {vote}.</translation>
    </message>
    <message>
        <source>Check for a mistyped expert, as these scored only one sample: {names}.</source>
        <translation>Проверьте, нет ли опечатки в имени эксперта, — эти оценили только один образец: {names}.</translation>
    </message>
    <message>
        <source>Check for a mistyped sample, as only one expert scored: {names}.</source>
        <translation>Проверьте, нет ли опечатки в названии образца, — эти оценил только один эксперт: {names}.</translation>
    </message>
    <message>
        <source>Check the reference value and the measurement of {ids}: the error is gross. The other samples have an RMSE of {rmse}.</source>
        <translation>Проверьте эталонное значение и измерение для {ids}: ошибка грубая. RMSE остальных образцов — {rmse}.</translation>
    </message>
    <message>
        <source>Choose a folder of spectra…</source>
        <translation>Выбрать папку со спектрами…</translation>
    </message>
    <message>
        <source>Choose only one of: {names}.</source>
        <translation>Выберите что-то одно: {names}.</translation>
    </message>
    <message>
        <source>Choose the preprocessing of spectra</source>
        <translation>Выбрать предобработку спектров</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Click or drag to select, with Shift to add.</source>
        <translation>Выбор — щелчком или рамкой; с Shift — добавление.</translation>
    </message>
    <message>
        <source>Click the line, or use ←, →, Page Up and Page Down.</source>
        <translation>Щёлкните по линии или используйте ←, →, Page Up и Page Down.</translation>
    </message>
    <message>
        <source>Close the booths</source>
        <translation>Закрыть кабины</translation>
    </message>
    <message>
        <source>Coefficient</source>
        <translation>Коэффициент</translation>
    </message>
    <message>
        <source>Coefficients and VIP</source>
        <translation>Коэффициенты и VIP</translation>
    </message>
    <message>
        <source>Cohen&apos;s</source>
        <translation>Коэна</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa, quadratic weights</source>
        <translation>Каппа Коэна, квадратичные веса</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa, unweighted</source>
        <translation>Каппа Коэна, без весов</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Компоненты</translation>
    </message>
    <message>
        <source>Components (0 finds the best)</source>
        <translation>Компонент (0 — автоподбор)</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Подтвердить</translation>
    </message>
    <message>
        <source>Confirm (Enter)</source>
        <translation>Подтвердить (Enter)</translation>
    </message>
    <message>
        <source>Connect one to see the grade of whatever is put under it.</source>
        <translation>Подключите её, чтобы видеть сорт любого объекта под ней.</translation>
    </message>
    <message>
        <source>Connecting the camera</source>
        <translation>Подключение камеры</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Continue (Enter)</source>
        <translation>Продолжить (Enter)</translation>
    </message>
    <message>
        <source>Control limits</source>
        <translation>Контрольные границы</translation>
    </message>
    <message>
        <source>Converts reflectance or transmittance R to log(1/R).</source>
        <translation>Преобразует отражение или пропускание R в log(1/R).</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Копировать ссылку</translation>
    </message>
    <message>
        <source>Correct: {reference}.</source>
        <translation>Верно: {reference}.</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>С поправкой</translation>
    </message>
    <message>
        <source>Corrected for another instrument from {count} standards: slope {slope}, bias {bias}. Their RMSE was {before}; the standard error is now {after}.</source>
        <translation>Внесена поправка для другого прибора (стандартных образцов: {count}): наклон {slope}, смещение {bias}. Их RMSE была {before}; теперь стандартная ошибка — {after}.</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>Корреляция</translation>
    </message>
    <message>
        <source>Covers the sampling of the objects, not the model&apos;s mistakes.</source>
        <translation>Учитывает случайность выборки объектов, но не ошибки модели.</translation>
    </message>
    <message>
        <source>Cross-validation (RMSECV)</source>
        <translation>Кросс-валидация (RMSECV)</translation>
    </message>
    <message>
        <source>Cup labels</source>
        <translation>Этикетки для проб</translation>
    </message>
    <message>
        <source>Cup labels…</source>
        <translation>Этикетки для проб…</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Derivative</source>
        <translation>Производная</translation>
    </message>
    <message>
        <source>Derivative {number} ({window} points, order {order})</source>
        <translation>Производная {number} (точек: {window}, степень {order})</translation>
    </message>
    <message>
        <source>Descriptive</source>
        <translation>Дескриптивный</translation>
    </message>
    <message>
        <source>Descriptive analysis</source>
        <translation>Дескриптивный анализ</translation>
    </message>
    <message>
        <source>Detrending</source>
        <translation>Удаление тренда</translation>
    </message>
    <message>
        <source>Diagnostic</source>
        <translation>Вид диагностики</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Диагностика</translation>
    </message>
    <message>
        <source>Diagnostics need at least {count} different spectra.</source>
        <translation>Для диагностики нужно не менее {count} разных спектров.</translation>
    </message>
    <message>
        <source>Diameter of the disc</source>
        <translation>Диаметр диска</translation>
    </message>
    <message>
        <source>Disagreement</source>
        <translation>Рассогласование</translation>
    </message>
    <message>
        <source>Discriminates</source>
        <translation>Различает</translation>
    </message>
    <message>
        <source>Discrimination (F)</source>
        <translation>Различительная способность (F)</translation>
    </message>
    <message>
        <source>Discrimination: the samples against the replicates.</source>
        <translation>Различительная способность: образцы относительно повторов.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Загрузить</translation>
    </message>
    <message>
        <source>Downloading {name}</source>
        <translation>Загрузка {name}</translation>
    </message>
    <message>
        <source>Drawing the spectra</source>
        <translation>Построение спектров</translation>
    </message>
    <message>
        <source>D||discrimination</source>
        <translation>Р</translation>
    </message>
    <message>
        <source>EMSC</source>
        <translation>EMSC</translation>
    </message>
    <message>
        <source>Each appraiser against the reference</source>
        <translation>Каждый контролёр с эталоном</translation>
    </message>
    <message>
        <source>Each channel</source>
        <translation>По каналам</translation>
    </message>
    <message>
        <source>Each expert gets a link and a QR code, and grades in the browser of any tablet or phone.</source>
        <translation>Каждый эксперт получает ссылку и QR-код и оценивает в браузере любого планшета или телефона.</translation>
    </message>
    <message>
        <source>Each expert scored each sample once, so repeatability, the experts&apos; F and the interaction cannot be tested. Add a replicate to get them.</source>
        <translation>Каждый эксперт оценил каждый образец один раз, поэтому повторяемость, F экспертов и взаимодействие проверить нельзя. Для этого добавьте повтор.</translation>
    </message>
    <message>
        <source>Each expert, as medians over the attributes</source>
        <translation>Каждый эксперт: медианы по показателям</translation>
    </message>
    <message>
        <source>Each line is one expert&apos;s mean scores, in the panel&apos;s order. Bars are ±1 SD of the replicates.</source>
        <translation>Каждая линия — средние баллы одного эксперта; образцы упорядочены по оценке комиссии. Усы — ±1 СКО повторов.</translation>
    </message>
    <message>
        <source>Each pair of experts: {statistic}</source>
        <translation>По парам экспертов: {statistic}</translation>
    </message>
    <message>
        <source>Each picture shows many objects, but is one sample unless imported as a tray.</source>
        <translation>На каждом фото много объектов, но оно считается одним образцом, если не импортировано как лоток.</translation>
    </message>
    <message>
        <source>Each point is a sample. On the line, both panels give the same mean.</source>
        <translation>Каждая точка — образец. На линии средние обеих комиссий совпадают.</translation>
    </message>
    <message>
        <source>Each row needs a sample, an expert and a column of scores.</source>
        <translation>В каждой строке нужны образец, эксперт и столбец баллов.</translation>
    </message>
    <message>
        <source>Edges cut a score into grades, but no column is a score.</source>
        <translation>Границы разбивают баллы на сорта, но столбца с баллами нет.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Эффект</translation>
    </message>
    <message>
        <source>Embed the pictures</source>
        <translation>Рассчитать эмбеддинги фото</translation>
    </message>
    <message>
        <source>Embed the pictures first.</source>
        <translation>Сначала рассчитайте эмбеддинги фото.</translation>
    </message>
    <message numerus="yes">
        <source>Embedded {n} pictures.</source>
        <translation>
            <numerusform>Рассчитан эмбеддинг {n} фото.</numerusform>
            <numerusform>Рассчитаны эмбеддинги {n} фото.</numerusform>
            <numerusform>Рассчитаны эмбеддинги {n} фото.</numerusform>
        </translation>
    </message>
    <message>
        <source>Embedding the pictures</source>
        <translation>Расчёт эмбеддингов фото</translation>
    </message>
    <message>
        <source>Error against components</source>
        <translation>Ошибка по числу компонент</translation>
    </message>
    <message>
        <source>Evens out {percent}% of shading.</source>
        <translation>Выравнивает затенение в {percent}%.</translation>
    </message>
    <message numerus="yes">
        <source>Every expert stays within their control limits over {n} rounds.</source>
        <translation>
            <numerusform>За {n} тур ни один эксперт не вышел за свои контрольные границы.</numerusform>
            <numerusform>За {n} тура ни один эксперт не вышел за свои контрольные границы.</numerusform>
            <numerusform>За {n} туров ни один эксперт не вышел за свои контрольные границы.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every graded sample is excluded, so nothing is left to train on.</source>
        <translation>Все оценённые образцы исключены, поэтому обучать не на чем.</translation>
    </message>
    <message>
        <source>Every picture is embedded already.</source>
        <translation>Эмбеддинги всех фото уже рассчитаны.</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Исключить</translation>
    </message>
    <message numerus="yes">
        <source>Exclude {n} samples</source>
        <translation>
            <numerusform>Исключить {n} образец</numerusform>
            <numerusform>Исключить {n} образца</numerusform>
            <numerusform>Исключить {n} образцов</numerusform>
        </translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Исключён</translation>
    </message>
    <message>
        <source>Excluded from training</source>
        <translation>Исключён из обучения</translation>
    </message>
    <message numerus="yes">
        <source>Excluded {n} samples from training.</source>
        <translation>
            <numerusform>Из обучения исключён {n} образец.</numerusform>
            <numerusform>Из обучения исключено {n} образца.</numerusform>
            <numerusform>Из обучения исключено {n} образцов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Expert {number}</source>
        <translation>Эксперт {number}</translation>
    </message>
    <message>
        <source>Experts are compared with the reference, or else with the others. The centre is the expert&apos;s own mean in their steady rounds. A steady expert passes a limit about 3 times in 1,000.</source>
        <translation>Эксперты сравниваются с эталоном, а без него — с остальными. Центральная линия — среднее самого эксперта в его стабильных турах. Стабильный эксперт выходит за границу примерно 3 раза из 1000.</translation>
    </message>
    <message>
        <source>Experts cannot be judged here: that takes three of them, and replicates or samples that differ.</source>
        <translation>Оценить экспертов здесь нельзя: нужны три эксперта, а также повторы или различающиеся образцы.</translation>
    </message>
    <message>
        <source>Experts: {names}</source>
        <translation>Эксперты: {names}</translation>
    </message>
    <message>
        <source>Expired on {date}</source>
        <translation>Истекла {date}</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Экспозиция</translation>
    </message>
    <message>
        <source>Exposure and white balance are locked.</source>
        <translation>Экспозиция и баланс белого зафиксированы.</translation>
    </message>
    <message>
        <source>Exposure is locked; this camera cannot lock its white balance.</source>
        <translation>Экспозиция зафиксирована; баланс белого эта камера фиксировать не может.</translation>
    </message>
    <message>
        <source>Extended MSC: also removes a curved baseline.</source>
        <translation>Расширенная MSC: также удаляет криволинейную базовую линию.</translation>
    </message>
    <message>
        <source>F disagreement</source>
        <translation>F рассогласования</translation>
    </message>
    <message>
        <source>F expert</source>
        <translation>F эксперта</translation>
    </message>
    <message>
        <source>F interaction</source>
        <translation>F взаимодействия</translation>
    </message>
    <message>
        <source>F sample</source>
        <translation>F образца</translation>
    </message>
    <message>
        <source>F scaling</source>
        <translation>F масштаба</translation>
    </message>
    <message>
        <source>F, panel {name}</source>
        <translation>F, комиссия {name}</translation>
    </message>
    <message numerus="yes">
        <source>Fail: {n} of {total} appraisers are beyond the marginal values: {names}.</source>
        <translation>
            <numerusform>Не пройдено: {n} из {total} контролёров выходит за граничные значения: {names}.</numerusform>
            <numerusform>Не пройдено: {n} из {total} контролёров выходят за граничные значения: {names}.</numerusform>
            <numerusform>Не пройдено: {n} из {total} контролёров выходят за граничные значения: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Разбор ответа</translation>
    </message>
    <message>
        <source>Feedback on {code}</source>
        <translation>Разбор ответа: {code}</translation>
    </message>
    <message>
        <source>Fill the view with a white card.</source>
        <translation>Заполните кадр белой картой.</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Замечание</translation>
    </message>
    <message>
        <source>Finding the objects</source>
        <translation>Поиск объектов</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Замечания</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Начальная дата</translation>
    </message>
    <message>
        <source>First derivative</source>
        <translation>Первая производная</translation>
    </message>
    <message>
        <source>First panel</source>
        <translation>Первая комиссия</translation>
    </message>
    <message>
        <source>Flat field</source>
        <translation>Плоское поле</translation>
    </message>
    <message>
        <source>Fleiss&apos;s</source>
        <translation>Флейса</translation>
    </message>
    <message>
        <source>For tablets and phones, choose the network that they are on.</source>
        <translation>Для планшетов и телефонов выберите сеть, к которой они подключены.</translation>
    </message>
    <message>
        <source>For varied pictures</source>
        <translation>По разнообразию фото</translation>
    </message>
    <message numerus="yes">
        <source>Found {n} objects.</source>
        <translation>
            <numerusform>Найден {n} объект.</numerusform>
            <numerusform>Найдено {n} объекта.</numerusform>
            <numerusform>Найдено {n} объектов.</numerusform>
        </translation>
    </message>
    <message>
        <source>From</source>
        <translation>От</translation>
    </message>
    <message>
        <source>From a PCA of the raw spectra. Dashed: the 99% limits. Solid: beyond these, the model withholds.</source>
        <translation>По PCA исходных спектров. Пунктир — 99%-е границы. Сплошные линии — границы, за которыми модель даёт отказ.</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>С начала</translation>
    </message>
    <message>
        <source>From {date}</source>
        <translation>С {date}</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Галерея</translation>
    </message>
    <message>
        <source>Getting the backbone</source>
        <translation>Получение базовой сети</translation>
    </message>
    <message>
        <source>Go to the camera</source>
        <translation>Перейти к камере</translation>
    </message>
    <message>
        <source>Going back</source>
        <translation>Возврат назад</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Хорошо</translation>
    </message>
    <message>
        <source>Good from 0.75 and poor below 0.40; for alpha, 0.80 and 0.667; for an ICC, 0.75 and 0.50.</source>
        <translation>Хорошо — от 0,75, плохо — ниже 0,40; для альфы — 0,80 и 0,667; для ICC — 0,75 и 0,50.</translation>
    </message>
    <message>
        <source>Grade each object</source>
        <translation>Оценить каждый объект</translation>
    </message>
    <message>
        <source>Grades: {names}</source>
        <translation>Сорта: {names}</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>Оценка…</translation>
    </message>
    <message>
        <source>Guide values, acceptable / marginal: effectiveness at least {effectiveness}; misses at most {misses}; false alarms at most {false_alarms}.</source>
        <translation>Нормативы, приемлемое / граничное значение: эффективность не менее {effectiveness}; пропуски не более {misses}; ложные тревоги не более {false_alarms}.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Шапка</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Тепловая карта</translation>
    </message>
    <message>
        <source>High in</source>
        <translation>Высокие значения</translation>
    </message>
    <message>
        <source>Host name</source>
        <translation>Имя хоста</translation>
    </message>
    <message>
        <source>Hotelling&apos;s T²</source>
        <translation>T² Хотеллинга</translation>
    </message>
    <message>
        <source>Hotelling&apos;s T² against Q residuals</source>
        <translation>T² Хотеллинга и остатки Q</translation>
    </message>
    <message>
        <source>Ids were joined without their scan number, as {scan} with {sample}.</source>
        <translation>ID сопоставлены без номера скана, например {scan} с {sample}.</translation>
    </message>
    <message>
        <source>If you continue here, the other device stops.</source>
        <translation>Если продолжить здесь, работа на другом устройстве прекратится.</translation>
    </message>
    <message>
        <source>Import a folder of &amp;spectra…</source>
        <translation>Импорт папки со спе&amp;ктрами…</translation>
    </message>
    <message>
        <source>Import a folder of spectra</source>
        <translation>Импорт папки со спектрами</translation>
    </message>
    <message>
        <source>Import a folder of spectra…</source>
        <translation>Импорт папки со спектрами…</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Импортированные</translation>
    </message>
    <message>
        <source>In the certificate&apos;s file</source>
        <translation>В файле сертификата</translation>
    </message>
    <message>
        <source>In “{step}”, the derivative cannot exceed the polynomial order.</source>
        <translation>В шаге «{step}» порядок производной не может превышать степень полинома.</translation>
    </message>
    <message>
        <source>In “{step}”, the polynomial order can be at most {limit}.</source>
        <translation>В шаге «{step}» степень полинома должна быть не больше {limit}.</translation>
    </message>
    <message>
        <source>In “{step}”, the polynomial order must be less than the window.</source>
        <translation>В шаге «{step}» степень полинома должна быть меньше ширины окна.</translation>
    </message>
    <message>
        <source>In “{step}”, the window must be an odd number from 3 to {limit}.</source>
        <translation>В шаге «{step}» ширина окна должна быть нечётным числом от 3 до {limit}.</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Вернуть</translation>
    </message>
    <message numerus="yes">
        <source>Include {n} samples</source>
        <translation>
            <numerusform>Вернуть {n} образец</numerusform>
            <numerusform>Вернуть {n} образца</numerusform>
            <numerusform>Вернуть {n} образцов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Included {n} samples again.</source>
        <translation>
            <numerusform>В обучение возвращён {n} образец.</numerusform>
            <numerusform>В обучение возвращено {n} образца.</numerusform>
            <numerusform>В обучение возвращено {n} образцов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Контроль</translation>
    </message>
    <message>
        <source>Intensity from {low} to {high}</source>
        <translation>Интенсивность от {low} до {high}</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>Взаимодействие</translation>
    </message>
    <message>
        <source>It is downloaded once, from Hugging Face. Your pictures stay on this computer.</source>
        <translation>Она загружается один раз с Hugging Face. Ваши фото остаются на этом компьютере.</translation>
    </message>
    <message>
        <source>It may be incomplete, revoked or expired. Ask the panel leader for a new one.</source>
        <translation>Возможно, она неполная, отозвана или истекла. Попросите новую у руководителя комиссии.</translation>
    </message>
    <message>
        <source>It usually grades better, and takes 0.1 to 0.2 s a picture.</source>
        <translation>Обычно повышает точность; занимает 0,1–0,2 с на фото.</translation>
    </message>
    <message>
        <source>Its settings are: {names}.</source>
        <translation>Его параметры: {names}.</translation>
    </message>
    <message>
        <source>Its spectrum is unlike the other standards.</source>
        <translation>Его спектр не похож на спектры других стандартных образцов.</translation>
    </message>
    <message>
        <source>Its votes enter no consensus.</source>
        <translation>Его голоса не входят в консенсус.</translation>
    </message>
    <message>
        <source>Keep the selected samples out of training. They stay in the project.</source>
        <translation>Не использовать выбранные образцы в обучении. Они останутся в проекте.</translation>
    </message>
    <message>
        <source>Keep this page open: more samples may follow.</source>
        <translation>Не закрывайте страницу: могут появиться ещё образцы.</translation>
    </message>
    <message>
        <source>Keeps a part of the axis.</source>
        <translation>Оставляет часть оси.</translation>
    </message>
    <message>
        <source>Kendall</source>
        <translation>Кендалл</translation>
    </message>
    <message>
        <source>Kendall&apos;s tau</source>
        <translation>Тау Кендалла</translation>
    </message>
    <message>
        <source>Kept as notes, and not learned from: {names}.</source>
        <translation>Сохраняются как заметки и в обучении не участвуют: {names}.</translation>
    </message>
    <message>
        <source>Kernel ridge regression</source>
        <translation>Ядерная гребневая регрессия</translation>
    </message>
    <message>
        <source>Language and keys</source>
        <translation>Язык и клавиши</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Конечная дата</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>Lay a 24-patch colour chart on the card.</source>
        <translation>Положите на карту цветовую мишень из 24 полей.</translation>
    </message>
    <message>
        <source>Lay a disc of this diameter on the card.</source>
        <translation>Положите на карту диск этого диаметра.</translation>
    </message>
    <message>
        <source>Least-squares means. Samples that share no letter differ at 5% by the Tukey-Kramer test.</source>
        <translation>МНК-средние. Образцы без общих букв различаются на уровне 5% по критерию Тьюки — Крамера.</translation>
    </message>
    <message>
        <source>Leave out shadows</source>
        <translation>Исключить тени</translation>
    </message>
    <message numerus="yes">
        <source>Left out {n} files that hold no spectrum: {names}.</source>
        <translation>
            <numerusform>Пропущен {n} файл без спектра: {names}.</numerusform>
            <numerusform>Пропущено {n} файла без спектра: {names}.</numerusform>
            <numerusform>Пропущено {n} файлов без спектра: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Line scale</source>
        <translation>Линейная шкала</translation>
    </message>
    <message>
        <source>Line scale on the ballot</source>
        <translation>Линейная шкала в анкете</translation>
    </message>
    <message>
        <source>List each channel</source>
        <translation>Показать все каналы</translation>
    </message>
    <message>
        <source>List the channels of a spectrum, to ban or force in some of them</source>
        <translation>Показать каналы спектра, чтобы запретить некоторые из них или брать их всегда</translation>
    </message>
    <message>
        <source>Live booths: {round}</source>
        <translation>Онлайн-кабины: {round}</translation>
    </message>
    <message>
        <source>Live booths…</source>
        <translation>Онлайн-кабины…</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>Изображение с камеры</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Нагрузка</translation>
    </message>
    <message>
        <source>Loading the picture…</source>
        <translation>Загрузка фото…</translation>
    </message>
    <message>
        <source>Lock exposure and white balance again</source>
        <translation>Снова зафиксировать экспозицию и баланс белого</translation>
    </message>
    <message>
        <source>Low in</source>
        <translation>Низкие значения</translation>
    </message>
    <message>
        <source>Low sugar</source>
        <translation>Мало сахара</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>Нижняя граница</translation>
    </message>
    <message>
        <source>MSC</source>
        <translation>MSC</translation>
    </message>
    <message numerus="yes">
        <source>Marginal: {n} of {total} appraisers fall short of the acceptable values: {names}.</source>
        <translation>
            <numerusform>На грани: {n} из {total} контролёров не достигает приемлемых значений: {names}.</numerusform>
            <numerusform>На грани: {n} из {total} контролёров не достигают приемлемых значений: {names}.</numerusform>
            <numerusform>На грани: {n} из {total} контролёров не достигают приемлемых значений: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark a point on the line.</source>
        <translation>Отметьте точку на линии.</translation>
    </message>
    <message>
        <source>Matched: all appraisers give the reference grade in every trial.</source>
        <translation>Совпало: все контролёры присваивают эталонный сорт во всех попытках.</translation>
    </message>
    <message>
        <source>Matched: all appraisers give the same grade in every trial.</source>
        <translation>Совпало: все контролёры присваивают один и тот же сорт во всех попытках.</translation>
    </message>
    <message>
        <source>Matched: the appraiser gives the reference grade in every trial.</source>
        <translation>Совпало: контролёр присваивает эталонный сорт во всех попытках.</translation>
    </message>
    <message>
        <source>Matched: the appraiser gives the same grade in every trial.</source>
        <translation>Совпало: контролёр присваивает один и тот же сорт во всех попытках.</translation>
    </message>
    <message>
        <source>Max blur, %</source>
        <translation>Макс. размытие, %</translation>
    </message>
    <message>
        <source>Max frame age, ms</source>
        <translation>Макс. возраст кадра, мс</translation>
    </message>
    <message>
        <source>Mean absolute deviation, points</source>
        <translation>Среднее абсолютное отклонение, баллы</translation>
    </message>
    <message>
        <source>Mean deviation, points</source>
        <translation>Среднее отклонение, баллы</translation>
    </message>
    <message>
        <source>Mean error ΔE {error}.</source>
        <translation>Средняя ошибка ΔE — {error}.</translation>
    </message>
    <message>
        <source>Mean range of repeats, points</source>
        <translation>Средний размах повторов, баллы</translation>
    </message>
    <message>
        <source>Mean square</source>
        <translation>Средний квадрат</translation>
    </message>
    <message>
        <source>Means from {low} at the centre to {high} at the rim.</source>
        <translation>Средние от {low} в центре до {high} на краю.</translation>
    </message>
    <message>
        <source>Means with 95% intervals</source>
        <translation>Средние с 95%-ми интервалами</translation>
    </message>
    <message>
        <source>Misjudged parts</source>
        <translation>Неверно оценённые объекты</translation>
    </message>
    <message>
        <source>Misjudged samples: {attribute}</source>
        <translation>Неверно оценённые образцы: {attribute}</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>По-разному</translation>
    </message>
    <message>
        <source>Mixed assessor model</source>
        <translation>Смешанная модель экспертов (MAM)</translation>
    </message>
    <message>
        <source>More than {limit} samples get no letters.</source>
        <translation>Если образцов больше {limit}, буквы не присваиваются.</translation>
    </message>
    <message>
        <source>Most similar graded pictures</source>
        <translation>Самые похожие оценённые фото</translation>
    </message>
    <message>
        <source>Move the edges of the total {name} under Scale.</source>
        <translation>Границы суммы {name} меняются в окне «Шкала».</translation>
    </message>
    <message>
        <source>Multiplicative scatter correction: fits offset and gain to the mean spectrum.</source>
        <translation>Мультипликативная коррекция рассеяния: подгоняет смещение и коэффициент под средний спектр.</translation>
    </message>
    <message>
        <source>Name a folder of pictures and a project, or add --features or --embed.</source>
        <translation>Укажите папку с фото и проект либо добавьте --features или --embed.</translation>
    </message>
    <message>
        <source>Name at least one feature.</source>
        <translation>Укажите хотя бы один признак.</translation>
    </message>
    <message>
        <source>Name the folder of pictures to import.</source>
        <translation>Укажите папку с фото для импорта.</translation>
    </message>
    <message>
        <source>Nearly identical pictures occur across the groups, so the figures may be optimistic.</source>
        <translation>В разных группах есть почти одинаковые фото, поэтому метрики могут быть завышены.</translation>
    </message>
    <message>
        <source>Neither: they are intensities</source>
        <translation>Никакие: это интенсивности</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Сеть</translation>
    </message>
    <message>
        <source>New experts: {names}.</source>
        <translation>Новые эксперты: {names}.</translation>
    </message>
    <message>
        <source>New link</source>
        <translation>Новая ссылка</translation>
    </message>
    <message>
        <source>Next (Alt+→)</source>
        <translation>Далее (Alt+→)</translation>
    </message>
    <message>
        <source>Next apple</source>
        <translation>Следующее яблоко</translation>
    </message>
    <message>
        <source>No camera is connected</source>
        <translation>Камера не подключена</translation>
    </message>
    <message>
        <source>No camera is connected. Choose one, and press Connect.</source>
        <translation>Камера не подключена. Выберите её и нажмите «Подключить».</translation>
    </message>
    <message>
        <source>No colour chart was found. Lay the 24-patch chart on the white card, wholly in view.</source>
        <translation>Цветовая мишень не найдена. Положите мишень из 24 полей на белую карту так, чтобы она целиком была в кадре.</translation>
    </message>
    <message>
        <source>No column of {file} holds the names of these pictures.</source>
        <translation>Ни в одном столбце {file} нет имён этих фото.</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Нет связи. Повторная попытка…</translation>
    </message>
    <message>
        <source>No descriptive analysis yet</source>
        <translation>Дескриптивного анализа пока нет</translation>
    </message>
    <message>
        <source>No disc was found. Lay one that contrasts with the background, wholly in view.</source>
        <translation>Диск не найден. Положите диск, контрастный к фону, так, чтобы он целиком был в кадре.</translation>
    </message>
    <message>
        <source>No finding</source>
        <translation>Без замечаний</translation>
    </message>
    <message>
        <source>No practice answers and no completed qualification test match this request.</source>
        <translation>Этому запросу не соответствуют ни ответы тренировок, ни завершённые аттестационные тесты.</translation>
    </message>
    <message>
        <source>No preprocessing</source>
        <translation>Без предобработки</translation>
    </message>
    <message>
        <source>No rinse</source>
        <translation>Без полоскания</translation>
    </message>
    <message>
        <source>No scores</source>
        <translation>Нет баллов</translation>
    </message>
    <message>
        <source>No trend yet</source>
        <translation>Динамики пока нет</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Вердикта нет</translation>
    </message>
    <message>
        <source>No verdict: nobody fails so far, but each appraiser must judge both good and bad parts.</source>
        <translation>Вердикта нет: не прошедших пока нет, но каждый контролёр должен оценить и годные, и негодные объекты.</translation>
    </message>
    <message>
        <source>No votes lie in this scope. {scope}.</source>
        <translation>В этом охвате нет голосов. {scope}.</translation>
    </message>
    <message>
        <source>Nobody needs retraining: no expert is significantly worse than the rest of the panel.</source>
        <translation>Переобучение никому не нужно: нет экспертов значимо хуже остальной комиссии.</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>Не сдано</translation>
    </message>
    <message>
        <source>Not passed on {date}</source>
        <translation>Не сдано {date}</translation>
    </message>
    <message>
        <source>Not passed: {attributes}</source>
        <translation>Не сдано: {attributes}</translation>
    </message>
    <message>
        <source>Not saved for {code}: {answer}.</source>
        <translation>Не сохранено для {code}: {answer}.</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>Тест не проводился</translation>
    </message>
    <message>
        <source>Note on the vote</source>
        <translation>Заметка к голосу</translation>
    </message>
    <message>
        <source>Note on {code}</source>
        <translation>Заметка к {code}</translation>
    </message>
    <message>
        <source>Note saved for {code}.</source>
        <translation>Заметка к {code} сохранена.</translation>
    </message>
    <message>
        <source>Nothing in this scope</source>
        <translation>В этом охвате ничего нет</translation>
    </message>
    <message>
        <source>Objects on the tray</source>
        <translation>Объекты на лотке</translation>
    </message>
    <message>
        <source>Of the automatic blend, only its score model could follow. Train again for a new blend.</source>
        <translation>Из автоматического объединения моделей изменение смогла учесть только модель баллов. Обучите заново, чтобы получить новое объединение.</translation>
    </message>
    <message>
        <source>On {names}, some samples have no expert in common with the rest, so they cannot be compared and get no letters. Narrow the scope to one panel.</source>
        <translation>По {names} у некоторых образцов нет общих экспертов с остальными, поэтому их нельзя сравнить и буквы им не присвоены. Сузьте охват до одной комиссии.</translation>
    </message>
    <message>
        <source>On {name} the samples range from {lowest} to {highest}: {test}.</source>
        <translation>По показателю {name} образцы варьируют от {lowest} до {highest}: {test}.</translation>
    </message>
    <message>
        <source>On {name}, no expert is significantly worse than the rest of the panel.</source>
        <translation>По показателю {name} нет экспертов значимо хуже остальной комиссии.</translation>
    </message>
    <message>
        <source>One PLS model of the spectrum alone; the run&apos;s own model may average several, or be of another kind.</source>
        <translation>Одна модель PLS только по спектру; модель самого прогона может усреднять несколько моделей или быть другого типа.</translation>
    </message>
    <message>
        <source>One grade dominates: “{grade}” has {share} of the votes, so kappa says little.</source>
        <translation>Преобладает один сорт: у «{grade}» {share} голосов, поэтому каппа малоинформативна.</translation>
    </message>
    <message>
        <source>One sample for each object</source>
        <translation>По образцу на каждый объект</translation>
    </message>
    <message>
        <source>One weighted sum of the features, cut by a threshold between neighbouring grades.</source>
        <translation>Одна взвешенная сумма признаков с порогами между соседними сортами.</translation>
    </message>
    <message>
        <source>Only a qualification test has a pass mark, which must lie between 0 and 100%.</source>
        <translation>Проходной порог есть только у аттестационного теста и должен быть от 0 до 100%.</translation>
    </message>
    <message>
        <source>Only samples with a reference are served, and the expert sees it after answering. These votes enter no consensus.</source>
        <translation>Подаются только образцы с эталоном, и эксперт видит его после ответа. Эти голоса не входят в консенсус.</translation>
    </message>
    <message>
        <source>Only samples with a reference are served, with no feedback. Reaching the pass mark in an attribute qualifies the expert for it. These votes enter no consensus.</source>
        <translation>Подаются только образцы с эталоном, без разбора ответов. Достигнув проходного порога по показателю, эксперт получает аттестацию по нему. Эти голоса не входят в консенсус.</translation>
    </message>
    <message>
        <source>Open a video</source>
        <translation>Открыть видео</translation>
    </message>
    <message>
        <source>Open the booth by the link from the panel leader.</source>
        <translation>Откройте кабину по ссылке от руководителя комиссии.</translation>
    </message>
    <message>
        <source>Open the booths</source>
        <translation>Открыть кабины</translation>
    </message>
    <message>
        <source>Opening the model…</source>
        <translation>Открытие модели…</translation>
    </message>
    <message>
        <source>Optional, such as 10; 20; 30</source>
        <translation>Необязательно, например 10; 20; 30</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Степень</translation>
    </message>
    <message>
        <source>Ordinal regression</source>
        <translation>Порядковая регрессия</translation>
    </message>
    <message>
        <source>Ordinal regression needs ordered grades. Set their order, or choose another classifier.</source>
        <translation>Для порядковой регрессии нужны упорядоченные сорта. Задайте их порядок или выберите другой классификатор.</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Otherwise, where a sample is served twice, only the last answer can be changed.</source>
        <translation>Иначе, если образец подаётся дважды, изменить можно только последний ответ.</translation>
    </message>
    <message>
        <source>Outlines the part of each picture that is measured.</source>
        <translation>Обводит измеряемую часть каждого фото.</translation>
    </message>
    <message>
        <source>Outside rounds</source>
        <translation>Вне туров</translation>
    </message>
    <message>
        <source>Overrule a vote</source>
        <translation>Пересмотреть голос</translation>
    </message>
    <message>
        <source>PC {number} ({share})</source>
        <translation>ГК {number} ({share})</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>PCA biplot</source>
        <translation>Биплот PCA</translation>
    </message>
    <message>
        <source>PCA loadings</source>
        <translation>Нагрузки PCA</translation>
    </message>
    <message>
        <source>PCA of the sample means.</source>
        <translation>PCA средних по образцам.</translation>
    </message>
    <message>
        <source>PCA of the standardised sample means.</source>
        <translation>PCA стандартизованных средних по образцам.</translation>
    </message>
    <message>
        <source>PCA scores</source>
        <translation>Счета PCA</translation>
    </message>
    <message>
        <source>PLS</source>
        <translation>PLS</translation>
    </message>
    <message>
        <source>PLS components</source>
        <translation>Компоненты PLS</translation>
    </message>
    <message numerus="yes">
        <source>PLS has its lowest cross-validated error, {error}, with {n} components.</source>
        <translation>
            <numerusform>Наименьшая ошибка кросс-валидации PLS ({error}) — при {n} компоненте.</numerusform>
            <numerusform>Наименьшая ошибка кросс-валидации PLS ({error}) — при {n} компонентах.</numerusform>
            <numerusform>Наименьшая ошибка кросс-валидации PLS ({error}) — при {n} компонентах.</numerusform>
        </translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Комиссия</translation>
    </message>
    <message>
        <source>Panel against panel</source>
        <translation>Сравнение комиссий</translation>
    </message>
    <message>
        <source>Panel {first} against panel {second}</source>
        <translation>Комиссия {first} в сравнении с комиссией {second}</translation>
    </message>
    <message>
        <source>Panel {first} separates the samples on {first_count} of {total} attributes, and panel {second} on {second_count}. Their profiles have an RV coefficient of {rv}.</source>
        <translation>Комиссия {first} различает образцы по {first_count} из {total} показателей, а комиссия {second} — по {second_count}. Коэффициент RV их профилей — {rv}.</translation>
    </message>
    <message>
        <source>Panels: {names}</source>
        <translation>Комиссии: {names}</translation>
    </message>
    <message>
        <source>Partial least squares: regression on scores and ranks, PLS-DA on unordered grades.</source>
        <translation>Частичные наименьшие квадраты: регрессия для баллов и рангов, PLS-DA для неупорядоченных сортов.</translation>
    </message>
    <message>
        <source>Parts: {parts}; appraisers: {appraisers}; trials: {trials}; blind votes: {votes}</source>
        <translation>Объектов: {parts}; контролёров: {appraisers}; попыток: {trials}; слепых голосов: {votes}</translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation>Проходной порог</translation>
    </message>
    <message>
        <source>Pass mark, %</source>
        <translation>Проходной порог, %</translation>
    </message>
    <message>
        <source>Pass: every appraiser meets the acceptable values. With 95% confidence, misses are at most {misses} and false alarms at most {false_alarms}.</source>
        <translation>Пройдено: все контролёры достигают приемлемых значений. С доверительной вероятностью 95% пропусков не более {misses}, а ложных тревог — не более {false_alarms}.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Сдано</translation>
    </message>
    <message>
        <source>Passed, valid until {date}</source>
        <translation>Сдано, действует до {date}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Personal report</source>
        <translation>Персональный отчёт</translation>
    </message>
    <message>
        <source>Personal reports…</source>
        <translation>Персональные отчёты…</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Фото</translation>
    </message>
    <message>
        <source>Picture embeddings need ONNX Runtime, which this installation lacks: it has no build for Python 3.15. Use the launcher, an installer or Python 3.14.</source>
        <translation>Для эмбеддингов фото нужен ONNX Runtime, а в этой установке его нет: для Python 3.15 нет сборки. Используйте программу запуска, установщик или Python 3.14.</translation>
    </message>
    <message>
        <source>Picture embeddings need the backbone {name} ({size} MB), which is not on this computer.</source>
        <translation>Для эмбеддингов фото нужна базовая сеть {name} ({size} МБ), а на этом компьютере её нет.</translation>
    </message>
    <message>
        <source>Pictures with the same {names} share a fold in testing.</source>
        <translation>Фото с одинаковым значением {names} при проверке попадают в один блок.</translation>
    </message>
    <message>
        <source>Plain HTTP uses no certificate.</source>
        <translation>Обычный HTTP не использует сертификат.</translation>
    </message>
    <message>
        <source>Plain HTTP, without encryption</source>
        <translation>Обычный HTTP, без шифрования</translation>
    </message>
    <message>
        <source>Points beyond a limit on the experts&apos; control charts: {count} of {total}. A steady panel would have about {expected}.</source>
        <translation>Точек за границами на контрольных картах экспертов: {count} из {total}. У стабильной комиссии было бы около {expected}.</translation>
    </message>
    <message>
        <source>Points or laboratory values for the attribute that the header names.</source>
        <translation>Баллы или лабораторные значения показателя, названного в заголовке.</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Плохо</translation>
    </message>
    <message>
        <source>Poor agreement</source>
        <translation>Низкая согласованность</translation>
    </message>
    <message>
        <source>Poor discrimination</source>
        <translation>Низкая различительная способность</translation>
    </message>
    <message>
        <source>Poor repeatability</source>
        <translation>Низкая повторяемость</translation>
    </message>
    <message>
        <source>Port and certificate</source>
        <translation>Порт и сертификат</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Положение</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Practice and tests need samples with a reference for {name}. None of these has one.</source>
        <translation>Для тренировок и тестов нужны образцы с эталоном по показателю {name}. Ни у одного из этих его нет.</translation>
    </message>
    <message>
        <source>Practice and tests serve only references, so they take no --references.</source>
        <translation>В тренировках и тестах подаются только эталоны, поэтому --references не задаётся.</translation>
    </message>
    <message>
        <source>Practice with feedback</source>
        <translation>Тренировка с разбором</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>Predicted against reference</source>
        <translation>Прогноз и эталон</translation>
    </message>
    <message>
        <source>Predicted “{grade}”, with a confidence of {confidence}.</source>
        <translation>Прогноз: «{grade}», уверенность {confidence}.</translation>
    </message>
    <message>
        <source>Predicted “{grade}”. Yellow makes it better.</source>
        <translation>Прогноз: «{grade}». Жёлтые области улучшают оценку.</translation>
    </message>
    <message>
        <source>Predicted “{grade}”. Yellow makes it worse.</source>
        <translation>Прогноз: «{grade}». Жёлтые области ухудшают оценку.</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>Составил</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>Предобработка</translation>
    </message>
    <message>
        <source>Preprocessing needs a spectrum, and the features include none.</source>
        <translation>Для предобработки нужен спектр, а среди признаков его нет.</translation>
    </message>
    <message>
        <source>Preprocessing steps</source>
        <translation>Шаги предобработки</translation>
    </message>
    <message>
        <source>Preprocessing: {steps}.</source>
        <translation>Предобработка: {steps}.</translation>
    </message>
    <message>
        <source>Preprocessing…</source>
        <translation>Предобработка…</translation>
    </message>
    <message>
        <source>Preview: {steps}</source>
        <translation>Предпросмотр: {steps}</translation>
    </message>
    <message>
        <source>Printed in the report</source>
        <translation>Печатается в отчёте</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>Закрытый ключ</translation>
    </message>
    <message>
        <source>Profile plot</source>
        <translation>График профилей</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>Q residual</source>
        <translation>Остаток Q</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>QR-код ссылки</translation>
    </message>
    <message>
        <source>Qualification</source>
        <translation>Аттестация</translation>
    </message>
    <message>
        <source>Qualification test</source>
        <translation>Аттестационный тест</translation>
    </message>
    <message>
        <source>Qualified in {count} of {total} until {date}</source>
        <translation>Аттестация по {count} из {total} до {date}</translation>
    </message>
    <message>
        <source>Qualified until {date}</source>
        <translation>Аттестация до {date}</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>RMSE {rmse}, bias {bias}, R² {r_squared}, RPD {rpd}. The 95% intervals cover {coverage}.</source>
        <translation>RMSE {rmse}, смещение {bias}, R² {r_squared}, RPD {rpd}. Покрытие 95%-х интервалов — {coverage}.</translation>
    </message>
    <message>
        <source>RMSEC</source>
        <translation>RMSEC</translation>
    </message>
    <message>
        <source>RMSECV</source>
        <translation>RMSECV</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Диапазон</translation>
    </message>
    <message>
        <source>Read the feedback first. That answer was not taken.</source>
        <translation>Сначала прочитайте разбор. Этот ответ не принят.</translation>
    </message>
    <message>
        <source>Recognized: {spectrum}.</source>
        <translation>Распознано: {spectrum}.</translation>
    </message>
    <message>
        <source>Reference column</source>
        <translation>Столбец эталона</translation>
    </message>
    <message>
        <source>Regrade or ruling</source>
        <translation>Переоценка или решение</translation>
    </message>
    <message>
        <source>Regraded: {round}</source>
        <translation>Переоценено: {round}</translation>
    </message>
    <message>
        <source>Regrades and rulings</source>
        <translation>Переоценки и решения</translation>
    </message>
    <message>
        <source>Regrades are not blind. Choose either blind rounds or regrading rounds.</source>
        <translation>Переоценка проводится не вслепую. Выберите либо слепые туры, либо туры переоценки.</translation>
    </message>
    <message>
        <source>Regression coefficients</source>
        <translation>Коэффициенты регрессии</translation>
    </message>
    <message>
        <source>Repeatability (MSE)</source>
        <translation>Повторяемость (MSE)</translation>
    </message>
    <message>
        <source>Repeatability: the variance of the replicates.</source>
        <translation>Повторяемость: дисперсия повторов.</translation>
    </message>
    <message>
        <source>Replicate SD</source>
        <translation>СКО повторов</translation>
    </message>
    <message>
        <source>Replicate SD: {size} points.</source>
        <translation>СКО повторов: {size} балла.</translation>
    </message>
    <message>
        <source>Reported by</source>
        <translation>Автор отчёта</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Обязательно</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Разрешение</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Возобновить</translation>
    </message>
    <message>
        <source>Retrain on</source>
        <translation>Чему переобучить</translation>
    </message>
    <message>
        <source>Retrain {items}.</source>
        <translation>Нужно переобучение: {items}.</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Revoke link</source>
        <translation>Отозвать ссылку</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Отозвано</translation>
    </message>
    <message>
        <source>Rinse</source>
        <translation>Полоскание</translation>
    </message>
    <message>
        <source>Rinse and wait</source>
        <translation>Прополощите рот и подождите</translation>
    </message>
    <message>
        <source>Rinse and wait: {seconds} s</source>
        <translation>Прополощите рот и подождите: {seconds} с</translation>
    </message>
    <message>
        <source>Rinse first. That answer was not taken.</source>
        <translation>Сначала прополощите рот. Этот ответ не принят.</translation>
    </message>
    <message>
        <source>Rinse time, s</source>
        <translation>Время полоскания, с</translation>
    </message>
    <message>
        <source>Round by round</source>
        <translation>По турам</translation>
    </message>
    <message>
        <source>Rounds: {names}</source>
        <translation>Туры: {names}</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: a serving position is a whole number.</source>
        <translation>Строка {row}, столбец {column}: номер подачи должен быть целым числом.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: sample {sample} has {value}.</source>
        <translation>Строка {row}, столбец {column}: у образца {sample} значение {value}.</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: write a time as 2026-03-31 or 2026-03-31 14:05.</source>
        <translation>Строка {row}, столбец {column}: укажите время в виде 2026-03-31 или 2026-03-31 14:05.</translation>
    </message>
    <message>
        <source>Rows with the same id are repeat scans, and were averaged. Scans: {scans}; samples: {samples}. To keep each scan, make the id column a group.</source>
        <translation>Строки с одинаковым ID — повторные сканы, они усреднены. Сканов: {scans}; образцов: {samples}. Чтобы сохранить каждый скан, назначьте столбцу ID роль группы.</translation>
    </message>
    <message>
        <source>Ruling by {who}</source>
        <translation>Решение ({who})</translation>
    </message>
    <message>
        <source>Run {id}</source>
        <translation>Прогон {id}</translation>
    </message>
    <message>
        <source>Run {id} is for the attribute “{name}”.</source>
        <translation>Прогон {id} относится к показателю «{name}».</translation>
    </message>
    <message>
        <source>Run “gradestudio backbone --download”, or “gradestudio backbone --from FOLDER”.</source>
        <translation>Выполните «gradestudio backbone --download» или «gradestudio backbone --from ПАПКА».</translation>
    </message>
    <message>
        <source>R||repeatability</source>
        <translation>П</translation>
    </message>
    <message>
        <source>SNV</source>
        <translation>SNV</translation>
    </message>
    <message>
        <source>Same as the previous trial, %</source>
        <translation>Как в предыдущей попытке, %</translation>
    </message>
    <message>
        <source>Sample by panel: whether the panels disagree about the samples.</source>
        <translation>Образец × комиссия: расходятся ли комиссии в оценке образцов.</translation>
    </message>
    <message>
        <source>Sample {number}</source>
        <translation>Образец {number}</translation>
    </message>
    <message>
        <source>Samples and scaling are tested against disagreement, and that against the replicates.</source>
        <translation>Эффекты образцов и масштаба проверяются относительно рассогласования, а оно — относительно повторов.</translation>
    </message>
    <message>
        <source>Samples: {samples} · Experts: {experts} · Attributes: {attributes} · Scores: {scores}</source>
        <translation>Образцов: {samples} · Экспертов: {experts} · Показателей: {attributes} · Оценок: {scores}</translation>
    </message>
    <message>
        <source>Savitzky-Golay</source>
        <translation>Савицкий — Голей</translation>
    </message>
    <message>
        <source>Savitzky-Golay smoothing reduces noise.</source>
        <translation>Сглаживание Савицкого — Голея снижает шум.</translation>
    </message>
    <message>
        <source>Say which attribute the edges are for: {names}.</source>
        <translation>Укажите, к какому показателю относятся границы: {names}.</translation>
    </message>
    <message>
        <source>Scan the code or open the link to grade. It is yours alone.</source>
        <translation>Для оценки отсканируйте код или откройте ссылку. Она только для вас.</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Охват</translation>
    </message>
    <message>
        <source>Score models</source>
        <translation>Модели баллов</translation>
    </message>
    <message>
        <source>Score tolerance, % of range</source>
        <translation>Допуск балла, % диапазона</translation>
    </message>
    <message>
        <source>Second derivative</source>
        <translation>Вторая производная</translation>
    </message>
    <message>
        <source>Second instrument…</source>
        <translation>Второй прибор…</translation>
    </message>
    <message>
        <source>Second panel</source>
        <translation>Вторая комиссия</translation>
    </message>
    <message>
        <source>Select experts in the table to highlight them.</source>
        <translation>Выберите экспертов в таблице, чтобы выделить их.</translation>
    </message>
    <message>
        <source>Self-signed</source>
        <translation>Самоподписанный</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Чувствительность</translation>
    </message>
    <message>
        <source>Sent to the safe gate: {ungraded} without a grade, and {held} while an interlock held the gates.</source>
        <translation>Отправлено в безопасный выход: без сорта — {ungraded}, при блокировке заслонок — {held}.</translation>
    </message>
    <message>
        <source>Serving position</source>
        <translation>Номер подачи</translation>
    </message>
    <message>
        <source>Serving sheet with links…</source>
        <translation>Лист подачи со ссылками…</translation>
    </message>
    <message>
        <source>Set up the camera</source>
        <translation>Настроить камеру</translation>
    </message>
    <message>
        <source>Several keys at once were not taken.</source>
        <translation>Одновременное нажатие нескольких клавиш не принято.</translation>
    </message>
    <message>
        <source>Several objects came at once, so the frame could show another. Slow the feed.</source>
        <translation>Пришло сразу несколько объектов, и в кадр мог попасть не тот. Замедлите подачу.</translation>
    </message>
    <message>
        <source>Shaded where the expert separates the samples at 5%, and darker at 1%.</source>
        <translation>Закрашено, где эксперт различает образцы на уровне 5%, темнее — на уровне 1%.</translation>
    </message>
    <message>
        <source>Shares of the lot</source>
        <translation>Доли в партии</translation>
    </message>
    <message>
        <source>Show all statistics</source>
        <translation>Показать все статистики</translation>
    </message>
    <message>
        <source>Show the mask</source>
        <translation>Показать маску</translation>
    </message>
    <message>
        <source>Show this expert&apos;s profile</source>
        <translation>Показать профиль эксперта</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Подпись</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Подписи</translation>
    </message>
    <message>
        <source>Significantly above at least half of the other samples; likewise for low.</source>
        <translation>Значимо выше, чем хотя бы у половины остальных образцов; для низких значений — аналогично.</translation>
    </message>
    <message>
        <source>Simulated NIR sorter</source>
        <translation>Имитатор БИК-сортировщика</translation>
    </message>
    <message>
        <source>Simulated camera</source>
        <translation>Имитатор камеры</translation>
    </message>
    <message>
        <source>Slope and bias can correct only a model that predicts a score, such as PLS.</source>
        <translation>Поправка наклона и смещения применима только к модели, предсказывающей балл, например PLS.</translation>
    </message>
    <message>
        <source>Slope-and-bias correction</source>
        <translation>Поправка наклона и смещения</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Сглаживание</translation>
    </message>
    <message>
        <source>Smoothing ({window} points, order {order})</source>
        <translation>Сглаживание (точек: {window}, степень {order})</translation>
    </message>
    <message>
        <source>Something is moving under the camera.</source>
        <translation>Под камерой что-то движется.</translation>
    </message>
    <message>
        <source>Space||key</source>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Spectra</source>
        <translation>Спектры</translation>
    </message>
    <message>
        <source>Spider plot</source>
        <translation>Профилограмма</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Стандарт</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Стандартная ошибка</translation>
    </message>
    <message>
        <source>Standard errors and p-values test against chance agreement, one-sided. AIAG rates a kappa above 0.75 as good, and one below 0.40 as poor.</source>
        <translation>Стандартные ошибки и p-значения относятся к односторонней проверке против случайной согласованности. По AIAG каппа выше 0,75 — хорошая, ниже 0,40 — плохая.</translation>
    </message>
    <message>
        <source>Standard normal variate: gives each spectrum mean 0 and standard deviation 1.</source>
        <translation>Стандартная нормальная переменная: приводит каждый спектр к среднему 0 и стандартному отклонению 1.</translation>
    </message>
    <message>
        <source>Standards</source>
        <translation>Стандартные образцы</translation>
    </message>
    <message>
        <source>Stop and keep the links</source>
        <translation>Остановить, сохранив ссылки</translation>
    </message>
    <message>
        <source>Stored as a ruling by {who}.</source>
        <translation>Сохранено как решение ({who}).</translation>
    </message>
    <message>
        <source>Strictness, grades</source>
        <translation>Строгость, сорта</translation>
    </message>
    <message>
        <source>Subtracts a polynomial baseline.</source>
        <translation>Вычитает полиномиальную базовую линию.</translation>
    </message>
    <message>
        <source>Sweet</source>
        <translation>Сладкие</translation>
    </message>
    <message>
        <source>Take it from a folder…</source>
        <translation>Взять из папки…</translation>
    </message>
    <message>
        <source>Take the grades from {file}</source>
        <translation>Взять сорта из {file}</translation>
    </message>
    <message>
        <source>Tell the panel leader that this may not be saved. {code}: {answer}</source>
        <translation>Сообщите руководителю комиссии, что этот ответ мог не сохраниться. {code}: {answer}</translation>
    </message>
    <message>
        <source>Thank you. You can close this page.</source>
        <translation>Спасибо. Эту страницу можно закрыть.</translation>
    </message>
    <message>
        <source>That answer could not be read, and was not taken.</source>
        <translation>Ответ не удалось прочитать, и он не принят.</translation>
    </message>
    <message>
        <source>That is not your current sample, so nothing was changed.</source>
        <translation>Это не ваш текущий образец, поэтому ничего не изменено.</translation>
    </message>
    <message>
        <source>The RMSE is {rmse}, and the 95% intervals cover {coverage}.</source>
        <translation>RMSE — {rmse}, покрытие 95%-х интервалов — {coverage}.</translation>
    </message>
    <message>
        <source>The address has changed, so hand out the links again.</source>
        <translation>Адрес изменился, поэтому раздайте ссылки заново.</translation>
    </message>
    <message>
        <source>The anchor “{label}” does not fit in the range of the scores.</source>
        <translation>Опорная точка «{label}» выходит за диапазон баллов.</translation>
    </message>
    <message>
        <source>The axis of the spectrum is reversed.</source>
        <translation>Ось спектра идёт в обратном порядке.</translation>
    </message>
    <message>
        <source>The axis of {file} does not rise or fall steadily, so it is no spectrum.</source>
        <translation>Ось в {file} немонотонна, поэтому это не спектр.</translation>
    </message>
    <message>
        <source>The booths are not open.</source>
        <translation>Кабины не открыты.</translation>
    </message>
    <message>
        <source>The booths are open at {origin}. Press Ctrl+C to stop.</source>
        <translation>Кабины открыты по адресу {origin}. Для остановки нажмите Ctrl+C.</translation>
    </message>
    <message>
        <source>The booths are paused.</source>
        <translation>Работа кабин приостановлена.</translation>
    </message>
    <message>
        <source>The booths of “{round}” are already open in another window or command.</source>
        <translation>Кабины тура «{round}» уже открыты в другом окне или другой командой.</translation>
    </message>
    <message>
        <source>The booths of “{round}” are open.</source>
        <translation>Кабины тура «{round}» открыты.</translation>
    </message>
    <message>
        <source>The camera does not keep the stored exposure and white balance. Lock them again.</source>
        <translation>Камера не удерживает сохранённые экспозицию и баланс белого. Зафиксируйте их снова.</translation>
    </message>
    <message>
        <source>The camera gives no usable frames. {cause}</source>
        <translation>Камера не даёт пригодных кадров. {cause}</translation>
    </message>
    <message>
        <source>The camera is frozen: it sends no new frames.</source>
        <translation>Камера зависла: новые кадры не поступают.</translation>
    </message>
    <message>
        <source>The camera is not connected.</source>
        <translation>Камера не подключена.</translation>
    </message>
    <message>
        <source>The camera sends no frames.</source>
        <translation>Камера не передаёт кадры.</translation>
    </message>
    <message>
        <source>The camera was unplugged. Check the cable, then connect again.</source>
        <translation>Камера отключена. Проверьте кабель и подключитесь снова.</translation>
    </message>
    <message>
        <source>The camera&apos;s calibration is cleared.</source>
        <translation>Калибровка камеры сброшена.</translation>
    </message>
    <message>
        <source>The certificate {file} has expired.</source>
        <translation>Срок действия сертификата {file} истёк.</translation>
    </message>
    <message>
        <source>The channel “{channel}”</source>
        <translation>Канал «{channel}»</translation>
    </message>
    <message>
        <source>The code under which the sample was served.</source>
        <translation>Код, под которым подан образец.</translation>
    </message>
    <message>
        <source>The columns {first} to {last} are a spectrum</source>
        <translation>Столбцы от {first} до {last} — спектр</translation>
    </message>
    <message>
        <source>The connection is encrypted with your certificate.</source>
        <translation>Соединение шифруется с вашим сертификатом.</translation>
    </message>
    <message>
        <source>The connection is encrypted. Each browser asks once whether to trust this computer.</source>
        <translation>Соединение шифруется. Каждый браузер один раз спросит, доверять ли этому компьютеру.</translation>
    </message>
    <message>
        <source>The copy of the backbone {name} was damaged.</source>
        <translation>Копия базовой сети {name} была повреждена.</translation>
    </message>
    <message>
        <source>The correction needs at least {least} standards with a reference value, but there are {count}.</source>
        <translation>Для поправки нужно не менее {least} стандартных образцов с эталонным значением, а их {count}.</translation>
    </message>
    <message>
        <source>The correlation with the other experts&apos; sample means.</source>
        <translation>Корреляция со средними по образцам у остальных экспертов.</translation>
    </message>
    <message>
        <source>The design has gaps: means are adjusted for which experts scored each sample.</source>
        <translation>В плане есть пропуски: средние скорректированы с учётом того, какие эксперты оценили каждый образец.</translation>
    </message>
    <message>
        <source>The earlier pictures had another exposure or white balance, and no flat field makes up for it. Undo the change, or capture all pictures again in a new project.</source>
        <translation>Прежние фото сняты с другой экспозицией или балансом белого, а коррекции плоского поля, которая бы это учла, нет. Отмените изменение или переснимите все фото в новом проекте.</translation>
    </message>
    <message>
        <source>The earlier pictures were calibrated for {step}. Calibrate that first.</source>
        <translation>Прежние фото сняты с калибровкой «{step}». Сначала выполните её.</translation>
    </message>
    <message>
        <source>The earlier pictures were not calibrated for {step}, so new ones would not compare. Clear the calibration, or capture all pictures again in a new project.</source>
        <translation>Прежние фото сняты без калибровки «{step}», поэтому новые будут с ними несопоставимы. Сбросьте калибровку или переснимите все фото в новом проекте.</translation>
    </message>
    <message>
        <source>The edges were moved after training.</source>
        <translation>Границы сдвинуты после обучения.</translation>
    </message>
    <message>
        <source>The embedding was made with the backbone {digest}, which this version of GradeStudio does not have.</source>
        <translation>Эмбеддинг получен базовой сетью {digest}, которой нет в этой версии GradeStudio.</translation>
    </message>
    <message>
        <source>The expert&apos;s remark on this serving.</source>
        <translation>Замечание эксперта к этой подаче.</translation>
    </message>
    <message>
        <source>The experts&apos; mean or median.</source>
        <translation>Среднее или медиана по экспертам.</translation>
    </message>
    <message>
        <source>The first day, {since}, is after the last, {until}.</source>
        <translation>Начальная дата ({since}) позже конечной ({until}).</translation>
    </message>
    <message>
        <source>The frame is blurred. Check the focus.</source>
        <translation>Кадр размыт. Проверьте фокусировку.</translation>
    </message>
    <message>
        <source>The frame is brighter than the earlier pictures. Check the light.</source>
        <translation>Кадр светлее прежних фото. Проверьте освещение.</translation>
    </message>
    <message>
        <source>The frame is stale: none came within {time} ms of the trigger.</source>
        <translation>Кадр устарел: за {time} мс после сигнала запуска новый не поступил.</translation>
    </message>
    <message>
        <source>The frame is too dark. Check the light.</source>
        <translation>Кадр слишком тёмный. Проверьте освещение.</translation>
    </message>
    <message>
        <source>The frames are {actual} pixels, but the calibration or the earlier pictures have {expected}.</source>
        <translation>Размер кадров — {actual} пикс., а у калибровки или прежних фото — {expected}.</translation>
    </message>
    <message>
        <source>The gauge on input {number} sends invalid data.</source>
        <translation>Прибор на входе {number} передаёт некорректные данные.</translation>
    </message>
    <message>
        <source>The gauge on input {number} sends no data. Check its cable and power.</source>
        <translation>Прибор на входе {number} не передаёт данные. Проверьте его кабель и питание.</translation>
    </message>
    <message>
        <source>The grade “{grade}” is missing from the order.</source>
        <translation>Сорт «{grade}» не указан в порядке сортов.</translation>
    </message>
    <message>
        <source>The grades come from {names} in {file}.</source>
        <translation>Сорта берутся из {names} в {file}.</translation>
    </message>
    <message numerus="yes">
        <source>The import was cancelled, and what was done is kept. Import the folder again to add {n} more files.</source>
        <translation>
            <numerusform>Импорт отменён, сделанное сохранено. Импортируйте папку снова, чтобы добавить ещё {n} файл.</numerusform>
            <numerusform>Импорт отменён, сделанное сохранено. Импортируйте папку снова, чтобы добавить ещё {n} файла.</numerusform>
            <numerusform>Импорт отменён, сделанное сохранено. Импортируйте папку снова, чтобы добавить ещё {n} файлов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last piece is still under the camera.</source>
        <translation>Предыдущий объект ещё под камерой.</translation>
    </message>
    <message>
        <source>The limits were proved on the first instrument only, so the corrected model has none.</source>
        <translation>Допуски подтверждены только для первого прибора, поэтому у модели с поправкой их нет.</translation>
    </message>
    <message>
        <source>The list of edges of {name}</source>
        <translation>Список границ показателя {name}</translation>
    </message>
    <message>
        <source>The locked test lot is not used again, so the model is cross-validated.</source>
        <translation>Отложенная тестовая партия повторно не используется, поэтому модель проверяется кросс-валидацией.</translation>
    </message>
    <message>
        <source>The mask was changed in the meantime. Measure the pictures again.</source>
        <translation>За это время маска изменилась. Измерьте фото заново.</translation>
    </message>
    <message>
        <source>The mean of panel {first} less that of panel {second}.</source>
        <translation>Среднее комиссии {first} минус среднее комиссии {second}.</translation>
    </message>
    <message>
        <source>The mean of the score minus the reference.</source>
        <translation>Средняя разность балла и эталона.</translation>
    </message>
    <message>
        <source>The model grades pictures, so it needs a camera.</source>
        <translation>Модель оценивает фото, поэтому ей нужна камера.</translation>
    </message>
    <message>
        <source>The model has no picture features, so it cannot use a camera.</source>
        <translation>У модели нет признаков фото, поэтому она не может использовать камеру.</translation>
    </message>
    <message>
        <source>The model is too slow for this sorter: it needs {time} ms here, and the deadline is {deadline} ms.</source>
        <translation>Модель слишком медленна для этого сортировщика: здесь ей нужно {time} мс, а допустимо {deadline} мс.</translation>
    </message>
    <message>
        <source>The model learned from objects cut from trays, so it cannot sort whole frames.</source>
        <translation>Модель обучена на объектах, вырезанных из фото лотков, поэтому не может сортировать по целым кадрам.</translation>
    </message>
    <message>
        <source>The model needs the spectrum “{name}” with “{feature}”, and the sorter&apos;s channels are {channels}.</source>
        <translation>Модели нужен спектр «{name}» с признаком «{feature}», а каналы сортировщика — {channels}.</translation>
    </message>
    <message>
        <source>The model needs {names}, which a camera does not measure. Train one on the picture features alone.</source>
        <translation>Модели нужны признаки, которых камера не измеряет: {names}. Обучите модель только на признаках фото.</translation>
    </message>
    <message>
        <source>The model was tuned by hand, so its figures may be optimistic.</source>
        <translation>Модель настроена вручную, поэтому её метрики могут быть завышены.</translation>
    </message>
    <message>
        <source>The most important channel is at {position}. A VIP above 1 is above average.</source>
        <translation>Самый важный канал — {position}. VIP больше 1 означает важность выше средней.</translation>
    </message>
    <message>
        <source>The network&apos;s address</source>
        <translation>Адрес в сети</translation>
    </message>
    <message>
        <source>The next sample appears when the time is up.</source>
        <translation>Следующий образец появится, когда время истечёт.</translation>
    </message>
    <message>
        <source>The number of hidden servings cannot be negative.</source>
        <translation>Число скрытых подач не может быть отрицательным.</translation>
    </message>
    <message>
        <source>The number of trials must lie between 1 and {limit}.</source>
        <translation>Число попыток должно быть от 1 до {limit}.</translation>
    </message>
    <message>
        <source>The numbers under {column} are ambiguous. Which decimal mark does the table use?</source>
        <translation>Числа в столбце {column} неоднозначны. Какой десятичный знак используется в таблице?</translation>
    </message>
    <message>
        <source>The offset from the panel&apos;s mean.</source>
        <translation>Смещение от среднего комиссии.</translation>
    </message>
    <message>
        <source>The panel leader has closed this round.</source>
        <translation>Руководитель комиссии закрыл этот тур.</translation>
    </message>
    <message>
        <source>The panel leader has paused the round.</source>
        <translation>Руководитель комиссии приостановил тур.</translation>
    </message>
    <message>
        <source>The panel leader has paused the round. It resumes here by itself.</source>
        <translation>Руководитель комиссии приостановил тур. Работа здесь возобновится автоматически.</translation>
    </message>
    <message>
        <source>The panel that the expert belongs to.</source>
        <translation>Комиссия, в которую входит эксперт.</translation>
    </message>
    <message>
        <source>The panels {first} and {second} share fewer than two samples.</source>
        <translation>У комиссий {first} и {second} меньше двух общих образцов.</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>Фото</translation>
    </message>
    <message>
        <source>The picture could not be loaded. Trying again…</source>
        <translation>Не удалось загрузить фото. Повторная попытка…</translation>
    </message>
    <message>
        <source>The pictures are imported, but not all are embedded.</source>
        <translation>Фото импортированы, но эмбеддинги рассчитаны не для всех.</translation>
    </message>
    <message>
        <source>The piece is sharp and well lit.</source>
        <translation>Объект в фокусе и хорошо освещён.</translation>
    </message>
    <message>
        <source>The port must lie between 0 and {limit}.</source>
        <translation>Номер порта должен быть от 0 до {limit}.</translation>
    </message>
    <message>
        <source>The predicted values of the standards do not follow their reference values. Check the reference column, and use standards that span the model&apos;s range.</source>
        <translation>Предсказанные значения стандартных образцов не согласуются с эталонными. Проверьте столбец эталона и возьмите образцы, охватывающие диапазон модели.</translation>
    </message>
    <message>
        <source>The preprocessed spectra do not vary with the grades.</source>
        <translation>После предобработки спектры не зависят от сортов.</translation>
    </message>
    <message>
        <source>The project already has a sample “{id}”. Rename the photo.</source>
        <translation>В проекте уже есть образец «{id}». Переименуйте фото.</translation>
    </message>
    <message>
        <source>The project has no pictures to embed.</source>
        <translation>В проекте нет фото для расчёта эмбеддингов.</translation>
    </message>
    <message>
        <source>The project has no runs. Train a classifier in the window first.</source>
        <translation>В проекте нет прогонов. Сначала обучите классификатор в окне программы.</translation>
    </message>
    <message>
        <source>The regions behind the grade that the newest model gives this picture.</source>
        <translation>Области, по которым последняя модель определяет сорт на этом фото.</translation>
    </message>
    <message>
        <source>The request is too large.</source>
        <translation>Запрос слишком велик.</translation>
    </message>
    <message>
        <source>The rinse time must lie between 0 and {limit} seconds.</source>
        <translation>Время полоскания должно быть от 0 до {limit} с.</translation>
    </message>
    <message>
        <source>The root mean squared error of the predicted score. Only score models have one.</source>
        <translation>Среднеквадратическая ошибка предсказанного балла. Есть только у моделей баллов.</translation>
    </message>
    <message>
        <source>The round is closed, and its links have expired.</source>
        <translation>Тур закрыт, и его ссылки больше не действуют.</translation>
    </message>
    <message>
        <source>The round or session in which the vote was given.</source>
        <translation>Тур или сессия, где подан голос.</translation>
    </message>
    <message>
        <source>The same answer to every sample would pass this test of {name}. Choose samples whose references differ more, or raise the pass mark.</source>
        <translation>Тест по показателю {name} можно сдать, отвечая одинаково на все образцы. Выберите образцы, чьи эталоны различаются сильнее, или повысьте проходной порог.</translation>
    </message>
    <message>
        <source>The samples cannot be tested: that takes two experts who scored the same two samples.</source>
        <translation>Проверить различия образцов нельзя: нужны два эксперта, оценившие одни и те же два образца.</translation>
    </message>
    <message>
        <source>The samples differ on {count} of {total} attributes, most on {names}.</source>
        <translation>Образцы различаются по {count} из {total} показателей, сильнее всего — по {names}.</translation>
    </message>
    <message>
        <source>The samples do not differ significantly on any attribute.</source>
        <translation>Значимых различий между образцами нет ни по одному показателю.</translation>
    </message>
    <message>
        <source>The samples do not differ significantly on {name} ({test}).</source>
        <translation>По показателю {name} значимых различий между образцами нет ({test}).</translation>
    </message>
    <message>
        <source>The score {score} has two anchors.</source>
        <translation>У балла {score} две опорные точки.</translation>
    </message>
    <message>
        <source>The scores of “{name}” must be finite numbers.</source>
        <translation>Баллы показателя «{name}» должны быть конечными числами.</translation>
    </message>
    <message>
        <source>The search chooses among {count} bands of {width} channels.</source>
        <translation>Поиск выбирает среди полос спектра (полос: {count}, каналов в каждой: {width}).</translation>
    </message>
    <message>
        <source>The simulated spectrometer has no --watercore.</source>
        <translation>Имитатор спектрометра не поддерживает --watercore.</translation>
    </message>
    <message>
        <source>The slope on the panel&apos;s means. Above 1, the expert spreads the samples more than the panel.</source>
        <translation>Наклон относительно средних комиссии. Выше 1 — эксперт разносит образцы по шкале шире, чем комиссия.</translation>
    </message>
    <message>
        <source>The slope would be {slope}, so the reference values seem to have another unit than the model&apos;s, such as fractions for percentages.</source>
        <translation>Наклон составил бы {slope}: похоже, эталонные значения заданы не в единицах модели, например в долях вместо процентов.</translation>
    </message>
    <message>
        <source>The sorter declares an invalid axis for the spectrum “{name}”.</source>
        <translation>Сортировщик сообщает недопустимую ось для спектра «{name}».</translation>
    </message>
    <message>
        <source>The spectra of {file} are inverted, or far stronger or weaker, compared with the project&apos;s. Export them in the same unit: absorbance or transmittance, percent or fraction.</source>
        <translation>Спектры в {file} инвертированы либо намного сильнее или слабее спектров проекта. Экспортируйте их в тех же единицах: поглощение или пропускание, проценты или доли.</translation>
    </message>
    <message>
        <source>The spectrum is far from the training spectra: T² is above its limit.</source>
        <translation>Спектр далёк от обучающих спектров: T² выше границы.</translation>
    </message>
    <message>
        <source>The spectrum is flat, or in another unit: it varies far too little.</source>
        <translation>Спектр плоский или в других единицах: его разброс слишком мал.</translation>
    </message>
    <message>
        <source>The spectrum is saturated: many channels equal its maximum.</source>
        <translation>Спектр в насыщении: многие каналы равны его максимуму.</translation>
    </message>
    <message>
        <source>The spectrum is shifted along its axis.</source>
        <translation>Спектр сдвинут по оси.</translation>
    </message>
    <message>
        <source>The spectrum of {channel} is flat.</source>
        <translation>Спектр канала {channel} плоский.</translation>
    </message>
    <message>
        <source>The spectrum varies far too much. It may be in another unit.</source>
        <translation>Разброс спектра слишком велик. Возможно, он в других единицах.</translation>
    </message>
    <message>
        <source>The spectrum&apos;s shape is unlike the training spectra: Q is above its limit.</source>
        <translation>Форма спектра не похожа на обучающие спектры: Q выше границы.</translation>
    </message>
    <message>
        <source>The standard deviation of an expert&apos;s scores for one sample, in points.</source>
        <translation>Стандартное отклонение оценок эксперта для одного образца, в баллах.</translation>
    </message>
    <message>
        <source>The standard “{id}” cannot be used. {reason}</source>
        <translation>Стандартный образец «{id}» использовать нельзя. {reason}</translation>
    </message>
    <message>
        <source>The standards need one numeric column “{name}”.</source>
        <translation>Для стандартных образцов нужен один числовой столбец «{name}».</translation>
    </message>
    <message>
        <source>The step “{step}” leaves no channel: the spectrum runs from {low} to {high}.</source>
        <translation>После шага «{step}» не остаётся каналов: диапазон спектра — от {low} до {high}.</translation>
    </message>
    <message>
        <source>The step “{step}” needs at least {minimum} channels, but the spectrum has {count}.</source>
        <translation>Для шага «{step}» нужно каналов не менее {minimum}, а в спектре их {count}.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>The tolerance must be less than half of the score range.</source>
        <translation>Допуск должен быть меньше половины диапазона баллов.</translation>
    </message>
    <message>
        <source>The variance of the replicates, shaded where it exceeds the panel&apos;s.</source>
        <translation>Дисперсия повторов; закрашено, где она выше, чем у комиссии.</translation>
    </message>
    <message>
        <source>The video {file} has ended.</source>
        <translation>Видео {file} закончилось.</translation>
    </message>
    <message>
        <source>The votes back several grades equally. The worst, or the last on the scale, is taken.</source>
        <translation>Голоса поровну разделились между несколькими сортами. Берётся худший или последний по шкале.</translation>
    </message>
    <message>
        <source>The white card is overexposed. Lower the exposure or the light.</source>
        <translation>Белая карта пересвечена. Уменьшите экспозицию или освещение.</translation>
    </message>
    <message>
        <source>The white card is too dark. Raise the exposure or the light.</source>
        <translation>Белая карта слишком тёмная. Увеличьте экспозицию или освещение.</translation>
    </message>
    <message>
        <source>The white card must fill the view, with nothing on it.</source>
        <translation>Белая карта должна заполнять кадр, и на ней ничего не должно лежать.</translation>
    </message>
    <message>
        <source>The width of the piece&apos;s edges, against its size.</source>
        <translation>Ширина краёв объекта относительно его размера.</translation>
    </message>
    <message>
        <source>The window and the command “panel” list the means of all samples.</source>
        <translation>Средние всех образцов выводятся в окне и командой «panel».</translation>
    </message>
    <message>
        <source>There are no objects.</source>
        <translation>Объектов нет.</translation>
    </message>
    <message>
        <source>There are too few spectra or channels for T² and Q.</source>
        <translation>Для T² и Q слишком мало спектров или каналов.</translation>
    </message>
    <message>
        <source>There is no expert “{name}”. The project has: {names}.</source>
        <translation>Эксперта «{name}» нет. В проекте есть: {names}.</translation>
    </message>
    <message>
        <source>There is no feature “{name}”. The features are {names}.</source>
        <translation>Признака «{name}» нет. Есть признаки: {names}.</translation>
    </message>
    <message>
        <source>There is no panel “{name}”. The project has: {names}.</source>
        <translation>Комиссии «{name}» нет. В проекте есть: {names}.</translation>
    </message>
    <message>
        <source>There is no piece under the camera.</source>
        <translation>Под камерой нет объекта.</translation>
    </message>
    <message>
        <source>There is no round “{name}”. Plan one with plan-round.</source>
        <translation>Тура «{name}» нет. Создайте его командой plan-round.</translation>
    </message>
    <message>
        <source>There is no round “{name}”. The project has: {names}.</source>
        <translation>Тура «{name}» нет. В проекте есть: {names}.</translation>
    </message>
    <message>
        <source>There is no run {id}. The runs are {ids}.</source>
        <translation>Прогона {id} нет. Есть прогоны: {ids}.</translation>
    </message>
    <message>
        <source>There is no sample “{id}”.</source>
        <translation>Образца «{id}» нет.</translation>
    </message>
    <message>
        <source>There is no such page.</source>
        <translation>Такой страницы нет.</translation>
    </message>
    <message>
        <source>There is no video file {file}. These are read: {types}.</source>
        <translation>Видеофайла {file} нет. Поддерживаются: {types}.</translation>
    </message>
    <message>
        <source>These components hold {share} of the spectra&apos;s variance.</source>
        <translation>Эти компоненты объясняют {share} дисперсии спектров.</translation>
    </message>
    <message>
        <source>These count for the consensus. The figures on the experts rest on the blind votes alone.</source>
        <translation>Они учитываются в консенсусе. Метрики экспертов основаны только на слепых голосах.</translation>
    </message>
    <message>
        <source>These experts have seen all of these pictures in practice. A test needs others.</source>
        <translation>Эти эксперты уже видели все эти фото на тренировке. Для теста нужны другие.</translation>
    </message>
    <message>
        <source>They cut the score into grades. A score on an edge gets the better grade.</source>
        <translation>Они разбивают баллы на сорта. Балл на границе получает лучший сорт.</translation>
    </message>
    <message>
        <source>They disagree about the samples on {names}.</source>
        <translation>Они расходятся в оценке образцов по {names}.</translation>
    </message>
    <message>
        <source>They disagree significantly about the samples on no attribute.</source>
        <translation>Значимых расхождений в оценке образцов нет ни по одному показателю.</translation>
    </message>
    <message>
        <source>This booth is open on another device.</source>
        <translation>Эта кабина открыта на другом устройстве.</translation>
    </message>
    <message>
        <source>This camera can lock neither its exposure nor its white balance.</source>
        <translation>Эта камера не может фиксировать ни экспозицию, ни баланс белого.</translation>
    </message>
    <message>
        <source>This camera is simulated.</source>
        <translation>Эта камера — имитация.</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Только этот компьютер</translation>
    </message>
    <message>
        <source>This link is not valid</source>
        <translation>Ссылка недействительна</translation>
    </message>
    <message>
        <source>This link is not valid. Ask the panel leader for a new one.</source>
        <translation>Ссылка недействительна. Попросите новую у руководителя комиссии.</translation>
    </message>
    <message>
        <source>This link is open on another device</source>
        <translation>Эта ссылка открыта на другом устройстве</translation>
    </message>
    <message>
        <source>This link is revoked.</source>
        <translation>Эта ссылка отозвана.</translation>
    </message>
    <message>
        <source>This model predicts grades, not values.</source>
        <translation>Эта модель предсказывает сорта, а не значения.</translation>
    </message>
    <message>
        <source>This project&apos;s samples are cut from photos of trays. Import new trays as photos.</source>
        <translation>Образцы этого проекта вырезаны из фото лотков. Импортируйте новые лотки как фото.</translation>
    </message>
    <message>
        <source>This round is closed</source>
        <translation>Этот тур закрыт</translation>
    </message>
    <message>
        <source>This ruling counts for the consensus. The expert&apos;s own figures keep the blind vote.</source>
        <translation>Это решение учитывается в консенсусе. В метриках самого эксперта остаётся слепой голос.</translation>
    </message>
    <message>
        <source>This study compares the grades that the scores are cut into, not the scores themselves.</source>
        <translation>В этом анализе сравниваются сорта, на которые разбиты баллы, а не сами баллы.</translation>
    </message>
    <message>
        <source>This table needs a spectrum, and the features include none.</source>
        <translation>Для этой таблицы нужен спектр, а среди признаков его нет.</translation>
    </message>
    <message>
        <source>Time of the vote</source>
        <translation>Время голоса</translation>
    </message>
    <message>
        <source>To</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>Too fast. That key was not taken.</source>
        <translation>Слишком быстро. Нажатие не принято.</translation>
    </message>
    <message>
        <source>Too many channels of the spectrum are missing.</source>
        <translation>В спектре пропущено слишком много каналов.</translation>
    </message>
    <message>
        <source>Too many requests. Wait a moment.</source>
        <translation>Слишком много запросов. Подождите немного.</translation>
    </message>
    <message>
        <source>Train a model on pictures, or open a model file.</source>
        <translation>Обучите модель на фото или откройте файл модели.</translation>
    </message>
    <message>
        <source>Train, with the highest scores as best</source>
        <translation>Обучить: высшие баллы — лучшие</translation>
    </message>
    <message>
        <source>Train, with the lowest scores as best</source>
        <translation>Обучить: низшие баллы — лучшие</translation>
    </message>
    <message>
        <source>Training needs more than one sample, and at least two different scores.</source>
        <translation>Для обучения нужно больше одного образца и хотя бы два разных балла.</translation>
    </message>
    <message>
        <source>Training still uses all votes.</source>
        <translation>Обучение по-прежнему использует все голоса.</translation>
    </message>
    <message>
        <source>Trays: grade each object</source>
        <translation>Лотки: оценить каждый объект</translation>
    </message>
    <message>
        <source>Trays: one sample for each object</source>
        <translation>Лотки: по образцу на каждый объект</translation>
    </message>
    <message>
        <source>Treat as a spectrum</source>
        <translation>Считать спектром</translation>
    </message>
    <message>
        <source>Treat as separate features</source>
        <translation>Считать отдельными признаками</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>Динамика</translation>
    </message>
    <message>
        <source>Trends need two or more rounds or days, with shared samples, repeats or reference grades.</source>
        <translation>Для динамики нужно не менее двух туров или дней с общими образцами, повторами или эталонными сортами.</translation>
    </message>
    <message>
        <source>Trial {number}</source>
        <translation>Попытка {number}</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>Tucker-1</source>
        <translation>Tucker-1</translation>
    </message>
    <message>
        <source>Tucker-1 correlation loadings. Experts who agree lie together near the outer circle; inside the inner one, less than half of their variance is explained.</source>
        <translation>Корреляционные нагрузки Tucker-1. Согласные между собой эксперты лежат рядом у внешней окружности; внутри внутренней объяснено меньше половины их дисперсии.</translation>
    </message>
    <message>
        <source>Tucker-1 plot</source>
        <translation>График Tucker-1</translation>
    </message>
    <message>
        <source>Two panels</source>
        <translation>Две комиссии</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Type II sums of squares. Samples and experts are tested against their interaction, and the interaction against the replicates. The mixed assessor model splits the interaction into scaling and disagreement.</source>
        <translation>Суммы квадратов типа II. Эффекты образцов и экспертов проверяются относительно их взаимодействия, а взаимодействие — относительно повторов. Смешанная модель экспертов разделяет взаимодействие на масштаб и рассогласование.</translation>
    </message>
    <message>
        <source>Type the diameter of the disc.</source>
        <translation>Введите диаметр диска.</translation>
    </message>
    <message>
        <source>T²</source>
        <translation>T²</translation>
    </message>
    <message>
        <source>T² and Q</source>
        <translation>T² и Q</translation>
    </message>
    <message>
        <source>Uncorrected</source>
        <translation>Без поправки</translation>
    </message>
    <message>
        <source>Unit of the axis</source>
        <translation>Единица оси</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Неизвестно</translation>
    </message>
    <message>
        <source>Unplugging the camera</source>
        <translation>Отключение камеры</translation>
    </message>
    <message>
        <source>Until today</source>
        <translation>По сегодня</translation>
    </message>
    <message>
        <source>Until {date}</source>
        <translation>По {date}</translation>
    </message>
    <message>
        <source>Unweighted, over all trials: Cohen&apos;s against the reference, and otherwise Fleiss&apos;s.</source>
        <translation>Без весов, по всем попыткам: при сравнении с эталоном — Коэна, иначе — Флейса.</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Верхняя граница</translation>
    </message>
    <message>
        <source>Use a camera</source>
        <translation>Использовать камеру</translation>
    </message>
    <message>
        <source>Use all votes</source>
        <translation>Взять все голоса</translation>
    </message>
    <message>
        <source>Use for all scores of this range</source>
        <translation>Для всех баллов с этим диапазоном</translation>
    </message>
    <message>
        <source>Use for training</source>
        <translation>Принять для обучения</translation>
    </message>
    <message>
        <source>Use of the scale (scaling)</source>
        <translation>Использование шкалы (масштаб)</translation>
    </message>
    <message>
        <source>Use only one of --grades, --labels and --no-labels.</source>
        <translation>Используйте только один из параметров --grades, --labels и --no-labels.</translation>
    </message>
    <message>
        <source>VIP</source>
        <translation>VIP</translation>
    </message>
    <message>
        <source>Valid for, days</source>
        <translation>Срок действия, дней</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значения</translation>
    </message>
    <message>
        <source>Values are ranks; the best grade has 1.</source>
        <translation>Значения — ранги; у лучшего сорта ранг 1.</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Видео</translation>
    </message>
    <message>
        <source>Video file…</source>
        <translation>Видеофайл…</translation>
    </message>
    <message>
        <source>Votes recorded</source>
        <translation>Голоса записаны</translation>
    </message>
    <message>
        <source>Wavelength</source>
        <translation>Длина волны</translation>
    </message>
    <message>
        <source>Wavenumber</source>
        <translation>Волновое число</translation>
    </message>
    <message>
        <source>When in the session the sample was served: 1, 2, 3.</source>
        <translation>Каким по счёту образец подан в сессии: 1, 2, 3.</translation>
    </message>
    <message>
        <source>When the vote was given, as 2026-03-31 or 2026-03-31 14:05.</source>
        <translation>Когда подан голос, в виде 2026-03-31 или 2026-03-31 14:05.</translation>
    </message>
    <message>
        <source>Whether the experts tell the rare grades apart shows only with more samples of them.</source>
        <translation>Чтобы понять, различают ли эксперты редкие сорта, нужно больше образцов этих сортов.</translation>
    </message>
    <message>
        <source>Which samples differ on what</source>
        <translation>Какие образцы и чем различаются</translation>
    </message>
    <message>
        <source>White balance is locked; this camera cannot lock its exposure.</source>
        <translation>Баланс белого зафиксирован; экспозицию эта камера фиксировать не может.</translation>
    </message>
    <message>
        <source>Whoever has this link grades as this expert.</source>
        <translation>Любой, у кого есть эта ссылка, оценивает от имени этого эксперта.</translation>
    </message>
    <message>
        <source>Whole picture</source>
        <translation>Фото целиком</translation>
    </message>
    <message>
        <source>Wilson&apos;s, with each sample counted once however often it was served.</source>
        <translation>По Уилсону; каждый образец учтён один раз, сколько бы его ни подавали.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Окно</translation>
    </message>
    <message>
        <source>With a finding</source>
        <translation>С замечанием</translation>
    </message>
    <message>
        <source>With the other experts.</source>
        <translation>С остальными экспертами.</translation>
    </message>
    <message>
        <source>Withdraw the vote of {expert}.</source>
        <translation>Отозвать голос эксперта {expert}.</translation>
    </message>
    <message>
        <source>Within appraisers</source>
        <translation>Повторяемость контролёров</translation>
    </message>
    <message>
        <source>Within tolerance: you said {answer}, the reference is {reference}.</source>
        <translation>В пределах допуска: ваш ответ — {answer}, эталон — {reference}.</translation>
    </message>
    <message>
        <source>Without encryption, others on this network can read the links and the answers.</source>
        <translation>Без шифрования другие пользователи этой сети могут прочитать ссылки и ответы.</translation>
    </message>
    <message>
        <source>Write each anchor as “score = label”, not “{text}”.</source>
        <translation>Записывайте каждую опорную точку как «балл = подпись», а не «{text}».</translation>
    </message>
    <message>
        <source>Write the step “{step}” as {syntax}.</source>
        <translation>Запишите шаг «{step}» в виде {syntax}.</translation>
    </message>
    <message>
        <source>Wrong votes</source>
        <translation>Ошибочные голоса</translation>
    </message>
    <message>
        <source>You have answered {code}, and it can no longer be changed.</source>
        <translation>Вы уже ответили по {code}, и изменить ответ нельзя.</translation>
    </message>
    <message>
        <source>You have finished</source>
        <translation>Вы закончили</translation>
    </message>
    <message>
        <source>You said {answer}, but the reference is {reference}.</source>
        <translation>Ваш ответ — {answer}, а эталон — {reference}.</translation>
    </message>
    <message>
        <source>Your answer is kept on this device.</source>
        <translation>Ваш ответ хранится на этом устройстве.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>цвет</translation>
    </message>
    <message>
        <source>df</source>
        <translation>ст. св.</translation>
    </message>
    <message>
        <source>expert {number}</source>
        <translation>эксперт {number}</translation>
    </message>
    <message>
        <source>flat field</source>
        <translation>плоское поле</translation>
    </message>
    <message>
        <source>it has {count} points, but ##NPOINTS is {expected}</source>
        <translation>точек в нём {count}, а ##NPOINTS равно {expected}</translation>
    </message>
    <message>
        <source>it is shorter than its header states</source>
        <translation>он короче, чем указано в его заголовке</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>масштаб</translation>
    </message>
    <message>
        <source>the Y check fails in the line {line}</source>
        <translation>не пройдена проверка Y в строке {line}</translation>
    </message>
    <message>
        <source>the line {line} is not a point of the spectrum</source>
        <translation>строка {line} не является точкой спектра</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>модель</translation>
    </message>
    <message>
        <source>the project</source>
        <translation>проект</translation>
    </message>
    <message>
        <source>write NAME=VALUE, not {text}</source>
        <translation>укажите ИМЯ=ЗНАЧЕНИЕ, а не {text}</translation>
    </message>
    <message>
        <source>write numbers such as 10,20.5,30, not {text}</source>
        <translation>укажите числа в виде 10,20.5,30, а не {text}</translation>
    </message>
    <message>
        <source>{attribute} corrected</source>
        <translation>{attribute} с поправкой</translation>
    </message>
    <message>
        <source>{attribute}, panel {panel}</source>
        <translation>{attribute}, комиссия {panel}</translation>
    </message>
    <message>
        <source>{cause} Add --camera.</source>
        <translation>{cause} Добавьте --camera.</translation>
    </message>
    <message>
        <source>{column} is a note, not a feature: it looks like another laboratory value, which new spectra will lack.</source>
        <translation>{column} — заметка, а не признак: похоже, это ещё одно лабораторное значение, которого у новых спектров не будет.</translation>
    </message>
    <message>
        <source>{count} of {total} values</source>
        <translation>Значений: {count} из {total}</translation>
    </message>
    <message>
        <source>{expert} on {attributes} ({reason})</source>
        <translation>{expert} — по {attributes} ({reason})</translation>
    </message>
    <message>
        <source>{expert}, no. {position}</source>
        <translation>{expert}, № {position}</translation>
    </message>
    <message>
        <source>{file} cannot be read as a video.</source>
        <translation>Не удаётся прочитать {file} как видео.</translation>
    </message>
    <message>
        <source>{file} exists already. Choose another folder.</source>
        <translation>{file} уже существует. Выберите другую папку.</translation>
    </message>
    <message>
        <source>{file} has no spectrum: no series of numeric columns has numbered names.</source>
        <translation>В {file} нет спектра: нет ряда числовых столбцов с числами в названиях.</translation>
    </message>
    <message>
        <source>{file} has {count} columns of numbers. Each file of a folder needs two: the axis and one spectrum.</source>
        <translation>Числовых столбцов в {file}: {count}. В каждом файле папки их должно быть два: ось и один спектр.</translation>
    </message>
    <message>
        <source>{file} holds no spectrum as XYDATA or XYPOINTS.</source>
        <translation>В {file} нет спектра в виде XYDATA или XYPOINTS.</translation>
    </message>
    <message>
        <source>{file} holds no spectrum.</source>
        <translation>В {file} нет спектра.</translation>
    </message>
    <message>
        <source>{file} is a folder that holds neither spectra nor pictures.</source>
        <translation>{file} — папка, в которой нет ни спектров, ни фото.</translation>
    </message>
    <message>
        <source>{file} is closed.</source>
        <translation>Файл {file} закрыт.</translation>
    </message>
    <message>
        <source>{file} is damaged: {cause}.</source>
        <translation>Файл {file} повреждён: {cause}.</translation>
    </message>
    <message>
        <source>{file} is in {unit}, but {other_file} is in {other_unit}. Export all spectra in one unit.</source>
        <translation>Единица в {file} — {unit}, а в {other_file} — {other_unit}. Экспортируйте все спектры в одних единицах.</translation>
    </message>
    <message>
        <source>{file} is not a GRAMS SPC file. Export it as JCAMP-DX or text.</source>
        <translation>{file} — не файл GRAMS SPC. Экспортируйте его в JCAMP-DX или текст.</translation>
    </message>
    <message>
        <source>{file} is not the backbone {name}: its SHA-256 starts with {actual}, not {expected}.</source>
        <translation>{file} — не базовая сеть {name}: его SHA-256 начинается с {actual}, а не с {expected}.</translation>
    </message>
    <message>
        <source>{file} is not used for grades: {cause}</source>
        <translation>Сорта из {file} не берутся: {cause}</translation>
    </message>
    <message>
        <source>{file} must be a PEM certificate, with its private key in PEM and without a password.</source>
        <translation>{file} должен быть сертификатом PEM с закрытым ключом в формате PEM без пароля.</translation>
    </message>
    <message>
        <source>{file} shows no whole object on a plain background.</source>
        <translation>{file}: нет целого объекта на однородном фоне.</translation>
    </message>
    <message>
        <source>{file} shows several objects, but the model learned from single ones.</source>
        <translation>{file} содержит несколько объектов, а модель обучена на одиночных.</translation>
    </message>
    <message numerus="yes">
        <source>{file} shows {n} objects.</source>
        <translation>
            <numerusform>{file}: {n} объект.</numerusform>
            <numerusform>{file}: {n} объекта.</numerusform>
            <numerusform>{file}: {n} объектов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{folder} adds the objects of {n} photos.</source>
        <translation>
            <numerusform>{folder} добавит объекты с {n} фото.</numerusform>
            <numerusform>{folder} добавит объекты с {n} фото.</numerusform>
            <numerusform>{folder} добавит объекты с {n} фото.</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} has no file {file}.</source>
        <translation>В папке {folder} нет файла {file}.</translation>
    </message>
    <message>
        <source>{id}: “{grade}”, cosine similarity {value}</source>
        <translation>{id}: «{grade}», косинусное сходство {value}</translation>
    </message>
    <message>
        <source>{label} is missing or is not a number</source>
        <translation>{label} отсутствует или не является числом</translation>
    </message>
    <message>
        <source>{model}: measure five to ten standards that span the range of “{attribute}” on the other instrument, and choose the table of their measurements and reference values.</source>
        <translation>{model}: измерьте на другом приборе от пяти до десяти стандартных образцов, охватывающих диапазон показателя «{attribute}», и выберите таблицу с их измерениями и эталонными значениями.</translation>
    </message>
    <message numerus="yes">
        <source>{name} ({n} channels)</source>
        <translation>
            <numerusform>{name} ({n} канал)</numerusform>
            <numerusform>{name} ({n} канала)</numerusform>
            <numerusform>{name} ({n} каналов)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} ({n} dimensions)</source>
        <translation>
            <numerusform>{name} ({n} координата)</numerusform>
            <numerusform>{name} ({n} координаты)</numerusform>
            <numerusform>{name} ({n} координат)</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} could not be downloaded from Hugging Face ({cause}). Check the network, or take the backbone from a folder.</source>
        <translation>Не удалось загрузить {name} с Hugging Face ({cause}). Проверьте подключение или возьмите базовую сеть из папки.</translation>
    </message>
    <message>
        <source>{name} does not respond to the references at {count} of its points. Check the lamp, or narrow the range.</source>
        <translation>{name}: в части точек ({count}) нет отклика на эталоны. Проверьте лампу или сузьте диапазон.</translation>
    </message>
    <message>
        <source>{name} has another axis than when it was calibrated. Calibrate it again.</source>
        <translation>{name}: ось не та, что при калибровке. Повторите калибровку.</translation>
    </message>
    <message numerus="yes">
        <source>{n} experts are beyond a control limit: {names}.</source>
        <translation>
            <numerusform>{n} эксперт вышел за контрольную границу: {names}.</numerusform>
            <numerusform>{n} эксперта вышли за контрольную границу: {names}.</numerusform>
            <numerusform>{n} экспертов вышли за контрольную границу: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} experts are connected.</source>
        <translation>
            <numerusform>Подключён {n} эксперт.</numerusform>
            <numerusform>Подключено {n} эксперта.</numerusform>
            <numerusform>Подключено {n} экспертов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} graded pictures have no embedding yet.</source>
        <translation>
            <numerusform>У {n} оценённого фото ещё нет эмбеддинга.</numerusform>
            <numerusform>У {n} оценённых фото ещё нет эмбеддинга.</numerusform>
            <numerusform>У {n} оценённых фото ещё нет эмбеддинга.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more experts have findings.</source>
        <translation>
            <numerusform>Замечания есть ещё у {n} эксперта.</numerusform>
            <numerusform>Замечания есть ещё у {n} экспертов.</numerusform>
            <numerusform>Замечания есть ещё у {n} экспертов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects are in view.</source>
        <translation>
            <numerusform>В кадре {n} объект.</numerusform>
            <numerusform>В кадре {n} объекта.</numerusform>
            <numerusform>В кадре {n} объектов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects had no usable frame from the camera and went to the safe gate.</source>
        <translation>
            <numerusform>{n} объект остался без пригодного кадра с камеры и ушёл в безопасный выход.</numerusform>
            <numerusform>{n} объекта остались без пригодного кадра с камеры и ушли в безопасный выход.</numerusform>
            <numerusform>{n} объектов остались без пригодного кадра с камеры и ушли в безопасный выход.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects that the edge cuts are left out.</source>
        <translation>
            <numerusform>Пропущен {n} объект, обрезанный краем кадра.</numerusform>
            <numerusform>Пропущено {n} объекта, обрезанных краем кадра.</numerusform>
            <numerusform>Пропущено {n} объектов, обрезанных краем кадра.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects; the largest share is “{grade}”, with {share}.</source>
        <translation>
            <numerusform>{n} объект; наибольшая доля у сорта «{grade}» — {share}.</numerusform>
            <numerusform>{n} объекта; наибольшая доля у сорта «{grade}» — {share}.</numerusform>
            <numerusform>{n} объектов; наибольшая доля у сорта «{grade}» — {share}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pictures closely resemble others; such pictures shared a fold.</source>
        <translation>
            <numerusform>{n} фото очень похоже на другие; такие фото попали в один блок.</numerusform>
            <numerusform>{n} фото очень похожи на другие; такие фото попали в один блок.</numerusform>
            <numerusform>{n} фото очень похожи на другие; такие фото попали в один блок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pictures have no row in {file}: {names}.</source>
        <translation>
            <numerusform>Для {n} фото нет строки в {file}: {names}.</numerusform>
            <numerusform>Для {n} фото нет строки в {file}: {names}.</numerusform>
            <numerusform>Для {n} фото нет строки в {file}: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pictures were left out, as they have no embedding yet.</source>
        <translation>
            <numerusform>Пропущено {n} фото: для него ещё нет эмбеддинга.</numerusform>
            <numerusform>Пропущено {n} фото: для них ещё нет эмбеддингов.</numerusform>
            <numerusform>Пропущено {n} фото: для них ещё нет эмбеддингов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows of {file} have no picture, and are left out.</source>
        <translation>
            <numerusform>В {file} пропущена {n} строка без фото.</numerusform>
            <numerusform>В {file} пропущены {n} строки без фото.</numerusform>
            <numerusform>В {file} пропущено {n} строк без фото.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples are excluded.</source>
        <translation>
            <numerusform>Исключён {n} образец.</numerusform>
            <numerusform>Исключено {n} образца.</numerusform>
            <numerusform>Исключено {n} образцов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples have no picture embedding.</source>
        <translation>
            <numerusform>У {n} образца нет эмбеддинга фото.</numerusform>
            <numerusform>У {n} образцов нет эмбеддинга фото.</numerusform>
            <numerusform>У {n} образцов нет эмбеддинга фото.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples were excluded by hand, which can flatter the figures.</source>
        <translation>
            <numerusform>Вручную исключён {n} образец, и это может завысить метрики.</numerusform>
            <numerusform>Вручную исключено {n} образца, и это может завысить метрики.</numerusform>
            <numerusform>Вручную исключено {n} образцов, и это может завысить метрики.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples. The Experts tab analyses their intensities.</source>
        <translation>
            <numerusform>{n} образец. Интенсивности анализируются на вкладке «Эксперты».</numerusform>
            <numerusform>{n} образца. Интенсивности анализируются на вкладке «Эксперты».</numerusform>
            <numerusform>{n} образцов. Интенсивности анализируются на вкладке «Эксперты».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} spectra are above a 99% limit.</source>
        <translation>
            <numerusform>{n} спектр выше 99%-й границы.</numerusform>
            <numerusform>{n} спектра выше 99%-й границы.</numerusform>
            <numerusform>{n} спектров выше 99%-й границы.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} values</source>
        <translation>
            <numerusform>{n} значение</numerusform>
            <numerusform>{n} значения</numerusform>
            <numerusform>{n} значений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} would be withheld as new samples.</source>
        <translation>
            <numerusform>{n} получил бы отказ как новый образец.</numerusform>
            <numerusform>{n} получили бы отказ как новые образцы.</numerusform>
            <numerusform>{n} получили бы отказ как новые образцы.</numerusform>
        </translation>
    </message>
    <message>
        <source>{samples} samples, {experts} experts and {attributes} attributes are too many for a descriptive analysis. Narrow the scope.</source>
        <translation>Слишком много данных для дескриптивного анализа (образцов: {samples}, экспертов: {experts}, показателей: {attributes}). Сузьте охват.</translation>
    </message>
    <message>
        <source>{sample} is high in {high}, and low in {low}.</source>
        <translation>{sample}: высокие значения — {high}; низкие — {low}.</translation>
    </message>
    <message>
        <source>{sample} is high in {high}.</source>
        <translation>{sample}: высокие значения — {high}.</translation>
    </message>
    <message>
        <source>{sample} is low in {low}.</source>
        <translation>{sample}: низкие значения — {low}.</translation>
    </message>
    <message>
        <source>{scale} mm a pixel.</source>
        <translation>{scale} мм на пиксель.</translation>
    </message>
    <message>
        <source>{share} in each attribute</source>
        <translation>{share} по каждому показателю</translation>
    </message>
    <message>
        <source>{share} of the answers agree with the reference.</source>
        <translation>С эталоном совпадает {share} ответов.</translation>
    </message>
    <message>
        <source>{shown} of the {total} samples are shown, spanning their range.</source>
        <translation>Показаны образцы по всему диапазону: {shown} из {total}.</translation>
    </message>
    <message>
        <source>{source} covers {source_range}, but {target} covers {target_range}. Spectra of different ranges cannot be aligned.</source>
        <translation>{source} охватывает диапазон {source_range}, а {target} — {target_range}. Спектры с разными диапазонами совместить нельзя.</translation>
    </message>
    <message>
        <source>{source} has no channel within {gap}, where {target} has {count}. Measure at the same resolution.</source>
        <translation>{source} не содержит каналов в интервале {gap}, где {target} содержит {count}. Измеряйте с тем же разрешением.</translation>
    </message>
    <message>
        <source>{step} (order {order})</source>
        <translation>{step} (степень {order})</translation>
    </message>
    <message>
        <source>{step} ({count} channels)</source>
        <translation>{step} (каналов: {count})</translation>
    </message>
    <message>
        <source>{value} is not a number</source>
        <translation>{value} — не число</translation>
    </message>
    <message>
        <source>“{host}” is not one address of this computer. Choose among: {addresses}.</source>
        <translation>«{host}» не является отдельным адресом этого компьютера. Выберите из: {addresses}.</translation>
    </message>
    <message>
        <source>“{name}” has no scores here. Choose another attribute.</source>
        <translation>По показателю «{name}» здесь нет баллов. Выберите другой.</translation>
    </message>
    <message>
        <source>“{name}” is a category, so it has no ε.</source>
        <translation>«{name}» — категория, поэтому у неё нет ε.</translation>
    </message>
    <message>
        <source>“{name}” is an intensity, so it has no grades. Choose its best end under Scale.</source>
        <translation>«{name}» — интенсивность, поэтому сортов у неё нет. Выберите лучший конец шкалы в окне «Шкала».</translation>
    </message>
    <message>
        <source>“{name}” is an intensity, so it has only a mean or a median.</source>
        <translation>«{name}» — интенсивность, поэтому для неё есть только среднее или медиана.</translation>
    </message>
    <message>
        <source>“{name}” is an intensity. Its pooled score is learned, and graded with the highest as best.</source>
        <translation>«{name}» — интенсивность. Модель обучается на сводном балле; при разбиении на сорта высший балл считается лучшим.</translation>
    </message>
    <message>
        <source>“{name}” is banned or an identifier, so no model may learn from it.</source>
        <translation>Признак «{name}» запрещён или является идентификатором, поэтому обучать на нём модели нельзя.</translation>
    </message>
    <message>
        <source>“{name}” is not an expert of this round.</source>
        <translation>«{name}» — не эксперт этого тура.</translation>
    </message>
    <message>
        <source>“{round}” is closed. Reopen the round first.</source>
        <translation>Тур «{round}» закрыт. Сначала откройте его.</translation>
    </message>
    <message>
        <source>“{step}” is not a preprocessing step. Choose from: {choices}.</source>
        <translation>«{step}» — не шаг предобработки. Выберите из: {choices}.</translation>
    </message>
    <message>
        <source>“{text}” is not a date of the form YYYY-MM-DD.</source>
        <translation>«{text}» — не дата в формате ГГГГ-ММ-ДД.</translation>
    </message>
    <message>
        <source>99% limits</source>
        <translation>99%-е границы</translation>
    </message>
    <message>
        <source>A dash: the feature is switched off, constant or categorical.</source>
        <translation>Прочерк: признак отключён, постоянный или категориальный.</translation>
    </message>
    <message>
        <source>A forest whose trees split at random thresholds, which smooths its boundaries.</source>
        <translation>Лес, деревья которого ветвятся по случайным порогам, что сглаживает границы.</translation>
    </message>
    <message>
        <source>A sample at the middle of a band gets a vote from each of that grade&apos;s samples inside it. Drag sideways or press the arrow keys to change ε; Esc cancels. Click a grade&apos;s name to move its ε alone.</source>
        <translation>Образец в середине полосы получает голос от каждого образца этого сорта внутри неё. Меняйте ε перетаскиванием вбок или стрелками; Esc — отмена. Щёлкните название сорта, чтобы менять только его ε.</translation>
    </message>
    <message>
        <source>Accuracy is no better than always predicting “{grade}”.</source>
        <translation>Точность не выше, чем при постоянном прогнозе «{grade}».</translation>
    </message>
    <message>
        <source>Add a limit, or drag the cutoff to see what purity costs in yield.</source>
        <translation>Добавьте допуск или двигайте порог, чтобы увидеть, как чистота снижает выход.</translation>
    </message>
    <message>
        <source>Add one of: {options}.</source>
        <translation>Добавьте один из параметров: {options}.</translation>
    </message>
    <message>
        <source>Add {correction} for each, or {skip} to leave them out.</source>
        <translation>Добавьте {correction} для каждой или {skip}, чтобы пропустить их.</translation>
    </message>
    <message>
        <source>Add {option} to allow it.</source>
        <translation>Чтобы разрешить это, добавьте {option}.</translation>
    </message>
    <message>
        <source>Agreement statistics, the attribute agreement study and assessor performance.</source>
        <translation>Статистики согласованности, атрибутивный анализ измерительной системы (MSA) и качество работы экспертов.</translation>
    </message>
    <message>
        <source>Agreement with the experts</source>
        <translation>Совпадение с экспертами</translation>
    </message>
    <message>
        <source>All attributes</source>
        <translation>Все показатели</translation>
    </message>
    <message>
        <source>All samples, lowest confidence first</source>
        <translation>Все образцы по возрастанию уверенности</translation>
    </message>
    <message>
        <source>All searches</source>
        <translation>Все поиски</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Allow features</source>
        <translation>Разрешить признаки</translation>
    </message>
    <message>
        <source>Always predicts the majority grade: the baseline that a model must beat.</source>
        <translation>Всегда предсказывает преобладающий сорт: базовый уровень, который модель должна превзойти.</translation>
    </message>
    <message>
        <source>An incoming mix applies only to limits, and none is given.</source>
        <translation>Состав на входе применяется только к допускам, а они не заданы.</translation>
    </message>
    <message>
        <source>Applicability domain</source>
        <translation>Область применимости</translation>
    </message>
    <message>
        <source>Apply the calibration</source>
        <translation>Применить калибровку</translation>
    </message>
    <message>
        <source>As far as these samples show, the model is no better than the baseline of always predicting “{grade}”.</source>
        <translation>Судя по этим образцам, модель не лучше базового уровня — постоянного прогноза «{grade}».</translation>
    </message>
    <message>
        <source>Assign the next batch</source>
        <translation>Назначить новую серию</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>Назначено</translation>
    </message>
    <message>
        <source>At most {share} of {counted} in “{grade}”</source>
        <translation>Не более {share} {counted} в «{grade}»</translation>
    </message>
    <message>
        <source>At the target confidence: {count}.</source>
        <translation>Достигли целевой уверенности: {count}.</translation>
    </message>
    <message>
        <source>At this cutoff: {part} yield, {purity} pure, at least {sure}.</source>
        <translation>При этом пороге: выход {part}, чистота {purity}, не менее {sure}.</translation>
    </message>
    <message>
        <source>Attribute agreement</source>
        <translation>Атрибутивный MSA</translation>
    </message>
    <message>
        <source>Better grades count as pure here, unlike in the matrix.</source>
        <translation>Здесь, в отличие от матрицы, более высокие сорта не снижают чистоту.</translation>
    </message>
    <message>
        <source>Bold: the recommended size. A “+” adds a feature to the subset in the row above.</source>
        <translation>Жирным выделен рекомендуемый размер. «+» добавляет признак к набору из строки выше.</translation>
    </message>
    <message>
        <source>By chance: {description}</source>
        <translation>Случайный уровень. {description}</translation>
    </message>
    <message>
        <source>By default, the panel agreement covers this score.</source>
        <translation>По умолчанию этот балл входит в раздел о согласованности комиссии.</translation>
    </message>
    <message>
        <source>Bytes received: {received}. Sent: {sent}. Readings: {readings}. Not parsed: {unreadable}.</source>
        <translation>Принято байт: {received}. Отправлено: {sent}. Показаний: {readings}. Не разобрано: {unreadable}.</translation>
    </message>
    <message>
        <source>Calibrate a camera</source>
        <translation>Калибровать камеру</translation>
    </message>
    <message>
        <source>Cannot be tested on this metric</source>
        <translation>По этой метрике тест невозможен</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменение</translation>
    </message>
    <message>
        <source>Choose the device&apos;s protocol</source>
        <translation>Выберите протокол устройства</translation>
    </message>
    <message>
        <source>Compute ε</source>
        <translation>Рассчитать ε</translation>
    </message>
    <message>
        <source>Computed</source>
        <translation>Рассчитано</translation>
    </message>
    <message>
        <source>Confidence below</source>
        <translation>Уверенность ниже</translation>
    </message>
    <message>
        <source>Confidence: {share}</source>
        <translation>Уверенность: {share}</translation>
    </message>
    <message>
        <source>Cross-validated predictions</source>
        <translation>Прогнозы кросс-валидации</translation>
    </message>
    <message>
        <source>Cross-validated with them, optimistic</source>
        <translation>Кросс-валидация с ними, завышено</translation>
    </message>
    <message>
        <source>Current grade</source>
        <translation>Текущий сорт</translation>
    </message>
    <message>
        <source>Data type</source>
        <translation>Тип данных</translation>
    </message>
    <message>
        <source>Decay rate of a potential</source>
        <translation>Скорость убывания потенциала</translation>
    </message>
    <message>
        <source>Decided after the deadline, so sent to the safe gate.</source>
        <translation>Решение принято с опозданием, поэтому объект направлен в безопасный выход.</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Диаграмма</translation>
    </message>
    <message>
        <source>Done here. You still have samples to grade in “{round}”.</source>
        <translation>Здесь всё готово. У вас остались неоценённые образцы в туре «{round}».</translation>
    </message>
    <message>
        <source>Drag the cutoff to find a limit that these data prove.</source>
        <translation>Двигайте порог, чтобы найти допуск, который подтверждается этими данными.</translation>
    </message>
    <message>
        <source>Drawing the scatter plot</source>
        <translation>Построение диаграммы рассеяния</translation>
    </message>
    <message>
        <source>Each batch holds only the samples whose consensus is below the target confidence.</source>
        <translation>В каждую серию входят только образцы, у которых уверенность консенсуса ниже целевой.</translation>
    </message>
    <message>
        <source>Each cell holds the ranking metric and, in brackets, its rank for the attribute.</source>
        <translation>В ячейке — метрика ранжирования, в скобках — её ранг по показателю.</translation>
    </message>
    <message>
        <source>Each device&apos;s newest calibration.</source>
        <translation>Последняя калибровка каждого устройства.</translation>
    </message>
    <message>
        <source>Each row is scaled to its own peak. The line under it spans the interquartile range, with a dot at the median. Click a bar to select its samples.</source>
        <translation>Каждая строка нормирована на свой максимум. Линия под ней — межквартильный размах, точка — медиана. Щёлкните столбик, чтобы выбрать его образцы.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Число эпох</translation>
    </message>
    <message>
        <source>Erode the edge</source>
        <translation>Эрозия края</translation>
    </message>
    <message>
        <source>Evenly spaced among the samples of each grade whose consensus is most confident.</source>
        <translation>Равномерная выборка из образцов каждого сорта с наиболее уверенным консенсусом.</translation>
    </message>
    <message>
        <source>Every expert gets every sample, under a blind code and in a balanced order. Repeats measure the experts&apos; repeatability, and references their accuracy.</source>
        <translation>Каждый эксперт получает каждый образец под шифром и в сбалансированном порядке. По повторам оценивается повторяемость экспертов, по эталонам — их точность.</translation>
    </message>
    <message>
        <source>Every sample is predicted correctly.</source>
        <translation>Все образцы классифицированы верно.</translation>
    </message>
    <message>
        <source>Examples by grade</source>
        <translation>Примеры по сортам</translation>
    </message>
    <message>
        <source>Examples by grade; with a run, its worst errors and heat maps.</source>
        <translation>Примеры по сортам; для прогона — наибольшие ошибки и тепловые карты.</translation>
    </message>
    <message>
        <source>Exceeded</source>
        <translation>Превышен</translation>
    </message>
    <message>
        <source>Exceeded.</source>
        <translation>Превышен.</translation>
    </message>
    <message>
        <source>Fail: a bin holds more nonconforming pieces than its limit allows.</source>
        <translation>Не пройдено: несоответствующих объектов в бункере больше допуска.</translation>
    </message>
    <message>
        <source>False negatives: the first grade, predicted as the other side.</source>
        <translation>Ложноотрицательные: первый сорт, отнесённый к другому классу.</translation>
    </message>
    <message>
        <source>False positives: the other side, predicted as the first grade.</source>
        <translation>Ложноположительные: другой класс, отнесённый к первому сорту.</translation>
    </message>
    <message>
        <source>False-positive rate, %</source>
        <translation>Доля ложноположительных, %</translation>
    </message>
    <message>
        <source>Feature selection</source>
        <translation>Отбор признаков</translation>
    </message>
    <message>
        <source>First minus second; blue favours the first</source>
        <translation>Первый минус второй; синий — в пользу первого</translation>
    </message>
    <message>
        <source>Folds that ignore this dependence give no higher accuracy.</source>
        <translation>Разбиение на блоки без учёта этой зависимости не повышает точность.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>Found {count} nonconforming of {size}, but not every grade was fed.</source>
        <translation>Несоответствующих: {count} из {size}, но поданы не все сорта.</translation>
    </message>
    <message>
        <source>Found {count} nonconforming of {size}, which is {found} at the mix; at most {bound} with 95% confidence.</source>
        <translation>Несоответствующих: {count} из {size}, то есть {found} при заданном составе; не более {bound} с вероятностью 95%.</translation>
    </message>
    <message>
        <source>From a PCA of the raw spectra. Both axes are logarithmic.</source>
        <translation>По PCA исходных спектров. Обе оси логарифмические.</translation>
    </message>
    <message>
        <source>From the final model, which was trained on these samples, so its grade may differ from the one above.</source>
        <translation>По итоговой модели, обученной на этих образцах, поэтому её прогноз может отличаться от указанного выше.</translation>
    </message>
    <message>
        <source>Further parts needed</source>
        <translation>Нужно ещё объектов</translation>
    </message>
    <message>
        <source>Grade pictures…</source>
        <translation>Оценить фото…</translation>
    </message>
    <message>
        <source>Heat maps</source>
        <translation>Тепловые карты</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Ось X</translation>
    </message>
    <message>
        <source>How many times purer the accepted samples are than a random sample.</source>
        <translation>Во сколько раз принятые образцы чище случайной выборки.</translation>
    </message>
    <message>
        <source>In a pair i / j, grade i is the positive class. A dash marks an undefined value.</source>
        <translation>В паре i / j положительный класс — сорт i. Прочерк означает, что значение не определено.</translation>
    </message>
    <message>
        <source>In training, {right} of {size} samples get their own grade with these ε.</source>
        <translation>На обучающей выборке при этих ε верно классифицировано образцов: {right} из {size}.</translation>
    </message>
    <message>
        <source>Inclusion</source>
        <translation>Вхождение</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Интервалы</translation>
    </message>
    <message>
        <source>Kernel coefficient (γ)</source>
        <translation>Коэффициент ядра (γ)</translation>
    </message>
    <message>
        <source>Known against predicted</source>
        <translation>Известный сорт и прогноз</translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation>L2-регуляризация</translation>
    </message>
    <message>
        <source>L2 penalty on feature weights</source>
        <translation>L2-регуляризация весов признаков</translation>
    </message>
    <message>
        <source>Largest residuals</source>
        <translation>Наибольшие остатки</translation>
    </message>
    <message>
        <source>Later votes are more lenient.</source>
        <translation>Поздние голоса мягче.</translation>
    </message>
    <message>
        <source>Leave-one-out accuracy, %</source>
        <translation>Точность (скользящий контроль), %</translation>
    </message>
    <message>
        <source>Limit exceeded</source>
        <translation>Допуск превышен</translation>
    </message>
    <message>
        <source>Limits met</source>
        <translation>Допуски соблюдены</translation>
    </message>
    <message>
        <source>Linear boundaries that allow for correlated features. Good on spectra.</source>
        <translation>Линейные границы с учётом корреляции признаков. Подходит для спектров.</translation>
    </message>
    <message>
        <source>Linear boundaries: each grade&apos;s score is a weighted sum of the features.</source>
        <translation>Линейные границы: оценка каждого сорта — взвешенная сумма признаков.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Закреплено</translation>
    </message>
    <message>
        <source>Lower 95% limit</source>
        <translation>Нижняя 95%-я граница</translation>
    </message>
    <message>
        <source>Lowest RMSECV</source>
        <translation>Минимум RMSECV</translation>
    </message>
    <message>
        <source>Majority grade</source>
        <translation>Преобладающий сорт</translation>
    </message>
    <message>
        <source>Maximum depth</source>
        <translation>Максимальная глубина</translation>
    </message>
    <message>
        <source>Maximum samples per tree</source>
        <translation>Максимум образцов на дерево</translation>
    </message>
    <message>
        <source>Maximum samples stored in the model</source>
        <translation>Максимум образцов в модели</translation>
    </message>
    <message>
        <source>Mean preprocessed spectrum of each grade</source>
        <translation>Средний спектр каждого сорта после предобработки</translation>
    </message>
    <message>
        <source>Mean raw spectrum of each grade</source>
        <translation>Средний исходный спектр каждого сорта</translation>
    </message>
    <message>
        <source>Means, analysis of variance and assessor performance.</source>
        <translation>Средние, дисперсионный анализ и качество работы экспертов.</translation>
    </message>
    <message>
        <source>Merged. New or corrected votes: {votes}. Withdrawn: {withdrawn}. Notes: {notes}.</source>
        <translation>Объединено. Новых или исправленных голосов: {votes}. Отозвано: {withdrawn}. Заметок: {notes}.</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Соблюдён</translation>
    </message>
    <message>
        <source>Met: {found} found, at most {bound} with 95% confidence.</source>
        <translation>Соблюдён: найдено {found}, не более {bound} с вероятностью 95%.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Метрика</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Метрики</translation>
    </message>
    <message>
        <source>Metrics of the curves</source>
        <translation>Метрики кривых</translation>
    </message>
    <message>
        <source>Metrics of the matrix</source>
        <translation>Метрики матрицы</translation>
    </message>
    <message>
        <source>Minimum confidence</source>
        <translation>Минимальная уверенность</translation>
    </message>
    <message>
        <source>Minimum samples per leaf</source>
        <translation>Минимум образцов в листе</translation>
    </message>
    <message>
        <source>Misclassifications</source>
        <translation>Ошибки классификации</translation>
    </message>
    <message>
        <source>Model validation</source>
        <translation>Валидация модели</translation>
    </message>
    <message>
        <source>More lenient by {size} grades.</source>
        <translation>Мягче на {size} сорта.</translation>
    </message>
    <message>
        <source>More lenient by {size} points.</source>
        <translation>Мягче на {size} балла.</translation>
    </message>
    <message>
        <source>Name a classifier other than the baseline.</source>
        <translation>Укажите классификатор, отличный от базового.</translation>
    </message>
    <message>
        <source>Name either a stored run or classifiers to cross-validate, not both.</source>
        <translation>Укажите либо сохранённый прогон, либо классификаторы для кросс-валидации, но не то и другое.</translation>
    </message>
    <message>
        <source>Neither clearly stricter nor more lenient.</source>
        <translation>Нет явной склонности к строгости или мягкости.</translation>
    </message>
    <message>
        <source>Newest model, or the comparison&apos;s leader</source>
        <translation>Последняя модель или лидер сравнения</translation>
    </message>
    <message>
        <source>No classifier has been trained or compared.</source>
        <translation>Классификаторы ещё не обучались и не сравнивались.</translation>
    </message>
    <message>
        <source>No classifier is clearly better than always predicting the majority grade.</source>
        <translation>Ни один классификатор явно не превосходит постоянный прогноз преобладающего сорта.</translation>
    </message>
    <message>
        <source>No expert who is free can add a vote to the samples below the target confidence.</source>
        <translation>Никто из свободных экспертов не может добавить голос образцам с уверенностью ниже целевой.</translation>
    </message>
    <message>
        <source>No graded sample has a picture.</source>
        <translation>Ни у одного оценённого образца нет фото.</translation>
    </message>
    <message>
        <source>No limit has been set in Matrix.</source>
        <translation>На вкладке «Матрица» допуски не заданы.</translation>
    </message>
    <message>
        <source>No picture is embedded yet: tick “Add the pretrained embedding” again.</source>
        <translation>Эмбеддинги фото ещё не рассчитаны: снова отметьте «Добавить эмбеддинг предобученной сети».</translation>
    </message>
    <message>
        <source>No run is stored.</source>
        <translation>Сохранённых прогонов нет.</translation>
    </message>
    <message>
        <source>No sample in this comparison has the grade or is predicted as it.</source>
        <translation>В этом сравнении сорт не встречается ни среди истинных, ни среди предсказанных.</translation>
    </message>
    <message>
        <source>No sample in this comparison is predicted as the grade.</source>
        <translation>В этом сравнении ни один образец не отнесён к этому сорту.</translation>
    </message>
    <message>
        <source>No sample is misclassified.</source>
        <translation>Ошибок классификации нет.</translation>
    </message>
    <message>
        <source>No sample is or is predicted as {grades}. Pairs with such a grade hold no errors, which raises the pairwise averages.</source>
        <translation>Ни среди истинных, ни среди предсказанных сортов нет: {grades}. В парах с таким сортом нет ошибок, что завышает попарные средние.</translation>
    </message>
    <message>
        <source>No sample is predicted as “{grade}”.</source>
        <translation>К сорту «{grade}» не отнесён ни один образец.</translation>
    </message>
    <message>
        <source>No search has been run in Features.</source>
        <translation>На вкладке «Признаки» поиск не выполнялся.</translation>
    </message>
    <message>
        <source>Not run in Compare. Selecting it cross-validates a few fast classifiers.</source>
        <translation>На вкладке «Сравнение» расчёта не было. При выборе выполнится кросс-валидация нескольких быстрых классификаторов.</translation>
    </message>
    <message>
        <source>Not run in Thresholds. Selecting it runs both stages.</source>
        <translation>На вкладке «Пороги» расчёта не было. При выборе выполнятся оба этапа.</translation>
    </message>
    <message>
        <source>Not significantly different from the leader</source>
        <translation>Отличие от лидера незначимо</translation>
    </message>
    <message>
        <source>Not significantly different from the leading model</source>
        <translation>Отличие от лучшей модели незначимо</translation>
    </message>
    <message>
        <source>Nothing is stored from Thresholds. Selecting it computes ε.</source>
        <translation>На вкладке «Пороги» ничего не сохранено. При выборе будут рассчитаны ε.</translation>
    </message>
    <message>
        <source>Observed frequency, %</source>
        <translation>Наблюдаемая частота, %</translation>
    </message>
    <message>
        <source>Of the two grades&apos; samples that are predicted as the first, the share that is correct. A dash: none is predicted as it.</source>
        <translation>Доля верных среди образцов двух сортов, отнесённых к первому. Прочерк: к нему не отнесён ни один.</translation>
    </message>
    <message>
        <source>Of those predicted as the grade, the share that has it.</source>
        <translation>Доля образцов этого сорта среди отнесённых к нему.</translation>
    </message>
    <message>
        <source>Of {total} comparisons, the {shown} with the lowest F are shown.</source>
        <translation>Показаны сравнения с наименьшей F-мерой: {shown} из {total}.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>On the dotted line, the probabilities are calibrated.</source>
        <translation>На пунктирной линии вероятности откалиброваны.</translation>
    </message>
    <message>
        <source>One hidden layer of units learns curved boundaries between the grades.</source>
        <translation>Один скрытый слой нейронов строит нелинейные границы между сортами.</translation>
    </message>
    <message>
        <source>One row per sample, with its true and its predicted grade.</source>
        <translation>По строке на образец, с истинным и предсказанным сортом.</translation>
    </message>
    <message numerus="yes">
        <source>Only {n} samples are predicted as “{grade}”.</source>
        <translation>
            <numerusform>К сорту «{grade}» отнесён только {n} образец.</numerusform>
            <numerusform>К сорту «{grade}» отнесено только {n} образца.</numerusform>
            <numerusform>К сорту «{grade}» отнесено только {n} образцов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Over all pairs of grades, how much of the better or earlier one is kept (micro average). It is no accuracy: predicting good grades freely will raise it.</source>
        <translation>Сохранённая доля лучшего или первого сорта по всем парам сортов (микросреднее). Это не точность: она растёт, если часто предсказывать высокие сорта.</translation>
    </message>
    <message>
        <source>Over all pairs of grades, how pure the better or earlier one is (micro average). It is no accuracy: predicting good grades rarely will raise it.</source>
        <translation>Чистота лучшего или первого сорта по всем парам сортов (микросреднее). Это не точность: она растёт, если редко предсказывать высокие сорта.</translation>
    </message>
    <message>
        <source>PC {number}</source>
        <translation>ГК {number}</translation>
    </message>
    <message>
        <source>PCA and outliers</source>
        <translation>PCA и выбросы</translation>
    </message>
    <message>
        <source>Pair i / j</source>
        <translation>Пара i / j</translation>
    </message>
    <message>
        <source>Pairwise SVMs</source>
        <translation>Попарные SVM</translation>
    </message>
    <message>
        <source>Pairwise metrics</source>
        <translation>Попарные метрики</translation>
    </message>
    <message>
        <source>Pairwise networks</source>
        <translation>Попарные нейросети</translation>
    </message>
    <message>
        <source>Pairwise trees</source>
        <translation>Попарные деревья</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Фронт Парето</translation>
    </message>
    <message>
        <source>Parsed as</source>
        <translation>Результат разбора</translation>
    </message>
    <message>
        <source>Parts decided correctly in every trial. The verdict uses this one.</source>
        <translation>Объекты, верно оценённые во всех попытках. По этой доле выносится вердикт.</translation>
    </message>
    <message>
        <source>Pass: the bins meet every limit, with 95% confidence.</source>
        <translation>Пройдено: все допуски бункеров соблюдены с вероятностью 95%.</translation>
    </message>
    <message>
        <source>Pause the display</source>
        <translation>Пауза вывода</translation>
    </message>
    <message>
        <source>Picture diagnostics</source>
        <translation>Диагностика по фото</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Размер пикселя</translation>
    </message>
    <message>
        <source>Plan anyway</source>
        <translation>Всё равно создать</translation>
    </message>
    <message>
        <source>Precision = TP / (TP + FP); Type I error = FP / (FP + TN); Type II error = FN / (TP + FN).</source>
        <translation>Чистота (precision) = TP / (TP + FP); ошибка I рода = FP / (FP + TN); ошибка II рода = FN / (TP + FN).</translation>
    </message>
    <message>
        <source>Precision, recall, F, G and the Type I and II errors of each pair of grades.</source>
        <translation>Чистота, полнота, F, G и ошибки I и II рода для каждой пары сортов.</translation>
    </message>
    <message>
        <source>Predicted grade</source>
        <translation>Предсказанный сорт</translation>
    </message>
    <message>
        <source>Predicted probability, %</source>
        <translation>Предсказанная вероятность, %</translation>
    </message>
    <message>
        <source>Predicted “{grade}”. Yellow supports it.</source>
        <translation>Прогноз: «{grade}». Жёлтые области — в его пользу.</translation>
    </message>
    <message>
        <source>Predicted: {grade}</source>
        <translation>Прогноз: {grade}</translation>
    </message>
    <message>
        <source>Preprocessing, predictions, residuals, PLS components, coefficients, VIP, T² and Q.</source>
        <translation>Предобработка, прогнозы, остатки, компоненты PLS, коэффициенты, VIP, T² и Q.</translation>
    </message>
    <message>
        <source>Probability of the current grade</source>
        <translation>Вероятность текущего</translation>
    </message>
    <message>
        <source>Probability of the predicted</source>
        <translation>Вероятность прогноза</translation>
    </message>
    <message>
        <source>Probably exceeded</source>
        <translation>Вероятно, превышен</translation>
    </message>
    <message>
        <source>Progress by expert</source>
        <translation>Выполнение по экспертам</translation>
    </message>
    <message>
        <source>Raw data</source>
        <translation>Исходные данные</translation>
    </message>
    <message>
        <source>Raw data: ← received, → sent</source>
        <translation>Исходные данные: ← принято, → отправлено</translation>
    </message>
    <message>
        <source>Recommended subset</source>
        <translation>Рекомендуемый набор</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>Remaining codes</source>
        <translation>Оставшиеся коды</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Остаток</translation>
    </message>
    <message>
        <source>Residuals: predicted minus reference</source>
        <translation>Остатки: прогноз минус эталон</translation>
    </message>
    <message>
        <source>Run {id} predicts another attribute.</source>
        <translation>Прогон {id} предсказывает другой показатель.</translation>
    </message>
    <message>
        <source>Samples that belong together, such as a lot. They always share a fold.</source>
        <translation>Связанные образцы, например партия. Они всегда попадают в один блок.</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Сохранить отчёт…</translation>
    </message>
    <message>
        <source>Scatter plot</source>
        <translation>Диаграмма рассеяния</translation>
    </message>
    <message>
        <source>Select at least one section.</source>
        <translation>Выберите хотя бы один раздел.</translation>
    </message>
    <message>
        <source>Selected in the scatter plot</source>
        <translation>Выбранные на диаграмме</translation>
    </message>
    <message>
        <source>Selected spectra</source>
        <translation>Выбранные спектры</translation>
    </message>
    <message>
        <source>Shown in the heat map</source>
        <translation>На тепловой карте</translation>
    </message>
    <message>
        <source>Smooth boundaries, as far from the samples as can be. Slow on large tables.</source>
        <translation>Гладкие границы, максимально удалённые от образцов. Медленно на больших таблицах.</translation>
    </message>
    <message>
        <source>Sorted at this cutoff</source>
        <translation>Сортировка при этом пороге</translation>
    </message>
    <message>
        <source>Spare bandwidth</source>
        <translation>Резерв канала</translation>
    </message>
    <message>
        <source>Spectral diagnostics</source>
        <translation>Спектральная диагностика</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Предлагаемый</translation>
    </message>
    <message>
        <source>Suggested rating</source>
        <translation>Предлагаемый рейтинг</translation>
    </message>
    <message>
        <source>Suspected mislabels</source>
        <translation>Возможные ошибки разметки</translation>
    </message>
    <message>
        <source>Suspected mislabels from ε cleaning</source>
        <translation>Возможные ошибки разметки по ε-очистке</translation>
    </message>
    <message>
        <source>Target confidence, %</source>
        <translation>Целевая уверенность, %</translation>
    </message>
    <message>
        <source>That is not clearly better than always predicting the majority grade.</source>
        <translation>Это не даёт явного выигрыша перед постоянным прогнозом преобладающего сорта.</translation>
    </message>
    <message>
        <source>The PLC restarted, was stopped or lost this computer&apos;s heartbeat, and switched to the safe gate.</source>
        <translation>ПЛК перезапустился, был остановлен или потерял контрольный сигнал компьютера и переключился на безопасный выход.</translation>
    </message>
    <message>
        <source>The accuracy of always predicting the majority grade.</source>
        <translation>Точность при постоянном прогнозе преобладающего сорта.</translation>
    </message>
    <message>
        <source>The best score of several is biased upwards, so expect a little less on new samples.</source>
        <translation>Лучший из нескольких результатов смещён вверх, поэтому на новых образцах он будет немного ниже.</translation>
    </message>
    <message>
        <source>The best value for its cost takes {cost} and gives {right}. Reaching {best} costs {most}.</source>
        <translation>Самый выгодный набор стоит {cost} и даёт {right}. Достичь {best} стоит {most}.</translation>
    </message>
    <message>
        <source>The booths of “{round}” report: {cause}</source>
        <translation>Сообщение кабин тура «{round}»: {cause}</translation>
    </message>
    <message>
        <source>The calibration of {name} is invalid: a check piece failed on {channel}. A check piece that passes renews it.</source>
        <translation>Калибровка {name} недействительна: контрольный объект не прошёл проверку по каналу {channel}. Успешная проверка контрольным объектом восстановит её.</translation>
    </message>
    <message>
        <source>The calibration of {name} is invalid: its check piece failed. Calibrate it again.</source>
        <translation>Калибровка {name} недействительна: контрольный объект не прошёл проверку. Повторите калибровку.</translation>
    </message>
    <message>
        <source>The challenger meets the limits, and the deployed program does not.</source>
        <translation>Претендент соблюдает допуски, а рабочая программа — нет.</translation>
    </message>
    <message>
        <source>The change since you began to drag ε, in points</source>
        <translation>Изменение с начала перетаскивания ε, в п. п.</translation>
    </message>
    <message>
        <source>The commonest error is “{true}” predicted as “{given}” ({count}).</source>
        <translation>Самая частая ошибка: сорт «{true}» предсказан как «{given}» ({count}).</translation>
    </message>
    <message>
        <source>The data have changed since this was computed. Its figures are those of the data state {then}, and the project is now at {now}. Run it again to renew them.</source>
        <translation>После этого расчёта данные изменились. Результаты относятся к состоянию данных {then}, а сейчас оно {now}. Чтобы обновить их, повторите расчёт.</translation>
    </message>
    <message>
        <source>The descriptive analysis covers the panel&apos;s scores.</source>
        <translation>Баллы комиссии входят в дескриптивный анализ.</translation>
    </message>
    <message>
        <source>The device has stopped sending. Check its power and its cable.</source>
        <translation>Устройство перестало передавать данные. Проверьте питание и кабель.</translation>
    </message>
    <message>
        <source>The device sends no sorter handshake. Check the baud rate and the protocol.</source>
        <translation>Устройство не передаёт стартовое сообщение сортировщика. Проверьте скорость порта и протокол.</translation>
    </message>
    <message>
        <source>The effective n: the number of independent samples in the estimate.</source>
        <translation>Эффективное n: число независимых образцов в оценке.</translation>
    </message>
    <message>
        <source>The features and samples that the two stages removed.</source>
        <translation>Признаки и образцы, исключённые на двух этапах.</translation>
    </message>
    <message>
        <source>The grade whose ε to move</source>
        <translation>Сорт, для которого меняется ε</translation>
    </message>
    <message>
        <source>The heat map shows the {count} experts with the most votes.</source>
        <translation>На тепловой карте — эксперты с наибольшим числом голосов: {count}.</translation>
    </message>
    <message>
        <source>The highest scores count as best. If the lowest are, use {lowest}.</source>
        <translation>Лучшими считаются высшие баллы. Если лучшие — низшие, используйте {lowest}.</translation>
    </message>
    <message>
        <source>The incoming mix voids the limit of {limit} on “{grade}”: about {share} of that bin is now nonconforming. About {incoming} of what comes in counts against the limit, which was proven at {proven}. Train again for this mix.</source>
        <translation>При таком составе на входе допуск {limit} для сорта «{grade}» не обеспечивается: несоответствующих объектов в этом бункере сейчас около {share}. На входе их около {incoming}, а допуск подтверждён при {proven}. Обучите модель заново для этого состава.</translation>
    </message>
    <message>
        <source>The intervals hold for this lot; another lot may differ more.</source>
        <translation>Интервалы верны для этой партии; другая партия может отличаться сильнее.</translation>
    </message>
    <message>
        <source>The largest errors come first, then the most confident ones.</source>
        <translation>Сначала наибольшие ошибки, затем — с наибольшей уверенностью.</translation>
    </message>
    <message>
        <source>The leaderboard, beside the experts.</source>
        <translation>Таблица лидеров в сравнении с экспертами.</translation>
    </message>
    <message>
        <source>The mean of the comparisons&apos; values, leaving out the undefined.</source>
        <translation>Среднее по сравнениям без учёта неопределённых значений.</translation>
    </message>
    <message>
        <source>The metric is undefined for one of the two.</source>
        <translation>Для одного из двух метрика не определена.</translation>
    </message>
    <message>
        <source>The project has no pictures.</source>
        <translation>В проекте нет фото.</translation>
    </message>
    <message>
        <source>The project has no spectra.</source>
        <translation>В проекте нет спектров.</translation>
    </message>
    <message>
        <source>The project stores no run. To report on a classifier, add --model NAME or --kind comparison.</source>
        <translation>В проекте нет сохранённых прогонов. Для отчёта о классификаторе добавьте --model NAME или --kind comparison.</translation>
    </message>
    <message>
        <source>The protocol address: 40001 is 0.</source>
        <translation>Адрес в протоколе: 40001 — это 0.</translation>
    </message>
    <message>
        <source>The ranking metric with the 95% margin of its paired test. A bar that reaches the leader cannot be told apart from it. A hollow dot is the leading model on that expert&apos;s samples.</source>
        <translation>Метрика ранжирования с 95%-й погрешностью парного теста. Если отрезок достигает лидера, отличие от него незначимо. Полая точка — лучшая модель на образцах этого эксперта.</translation>
    </message>
    <message>
        <source>The report could not be rendered: {reason}</source>
        <translation>Не удалось сформировать отчёт: {reason}</translation>
    </message>
    <message>
        <source>The run whose matrix, limits and diagnostics are reported</source>
        <translation>Прогон, матрица, допуски и диагностика которого войдут в отчёт</translation>
    </message>
    <message>
        <source>The run&apos;s confusion matrix and overall metrics.</source>
        <translation>Матрица ошибок и общие метрики прогона.</translation>
    </message>
    <message>
        <source>The same metric if the predictions were shuffled among the samples.</source>
        <translation>Та же метрика при случайной перестановке прогнозов между образцами.</translation>
    </message>
    <message>
        <source>The sample size of the estimate.</source>
        <translation>Объём выборки для этой оценки.</translation>
    </message>
    <message>
        <source>The scores are intensities. If one end is best, use {highest} or {lowest}.</source>
        <translation>Баллы выражают интенсивность. Если один из концов шкалы лучший, используйте {highest} или {lowest}.</translation>
    </message>
    <message>
        <source>The serial link is nearly saturated. Slow the feed, or raise the baud rate.</source>
        <translation>Последовательный канал загружен почти полностью. Замедлите подачу или увеличьте скорость порта.</translation>
    </message>
    <message>
        <source>The share of all samples whose predicted grade is too good.</source>
        <translation>Доля всех образцов, у которых предсказанный сорт завышен.</translation>
    </message>
    <message>
        <source>The share of all samples whose predicted grade is too poor.</source>
        <translation>Доля всех образцов, у которых предсказанный сорт занижен.</translation>
    </message>
    <message>
        <source>The share of decisions that are correct.</source>
        <translation>Доля верных решений.</translation>
    </message>
    <message>
        <source>The share of samples that are predicted correctly.</source>
        <translation>Доля верно классифицированных образцов.</translation>
    </message>
    <message>
        <source>The share of this grade&apos;s samples that are predicted correctly.</source>
        <translation>Доля верно классифицированных образцов этого сорта.</translation>
    </message>
    <message>
        <source>The sorter gave two objects one id, so a decision could reach the wrong object.</source>
        <translation>Сортировщик выдал двум объектам один ID, поэтому решение могло попасть не к тому объекту.</translation>
    </message>
    <message>
        <source>The sorter has stopped sending. Check its power and its cable.</source>
        <translation>Сортировщик перестал передавать данные. Проверьте питание и кабель.</translation>
    </message>
    <message>
        <source>The sorter is not connected, or has not sent its handshake yet.</source>
        <translation>Сортировщик не подключён или ещё не передал стартовое сообщение.</translation>
    </message>
    <message>
        <source>The sorter lost this computer&apos;s heartbeat, or was stopped, and switched to the safe gate.</source>
        <translation>Сортировщик потерял контрольный сигнал компьютера или был остановлен и переключился на безопасный выход.</translation>
    </message>
    <message>
        <source>The sorting process died. The sorter switches to the safe gate by itself.</source>
        <translation>Процесс сортировки аварийно завершился. Сортировщик сам переключается на безопасный выход.</translation>
    </message>
    <message>
        <source>The sorting process hung. The sorter switches to the safe gate by itself.</source>
        <translation>Процесс сортировки завис. Сортировщик сам переключается на безопасный выход.</translation>
    </message>
    <message>
        <source>The spread is the interquartile range of a typical grade. Click a feature in the chart to tune it, or type in the table.</source>
        <translation>Разброс — межквартильный размах типичного сорта. Щёлкните признак на диаграмме, чтобы настроить его, или введите значение в таблице.</translation>
    </message>
    <message>
        <source>The target confidence must be between 0 and 1.</source>
        <translation>Целевая уверенность должна быть от 0 до 1.</translation>
    </message>
    <message>
        <source>The ten newest sorted lots.</source>
        <translation>Десять последних отсортированных партий.</translation>
    </message>
    <message>
        <source>The unused share of {baud} baud. Native USB is not limited by the baud rate.</source>
        <translation>Неиспользуемая доля от {baud} бод. Встроенный USB не ограничен скоростью порта.</translation>
    </message>
    <message>
        <source>The ε settings have changed since these stages were run. Open “Two stages” to renew them.</source>
        <translation>После выполнения этих этапов настройки ε изменились. Чтобы обновить результаты, откройте «Два этапа».</translation>
    </message>
    <message>
        <source>Their measurements indicate another grade. They stay in the project.</source>
        <translation>Их измерения указывают на другой сорт. Они остаются в проекте.</translation>
    </message>
    <message>
        <source>There are several objects under the camera. Leave only one.</source>
        <translation>Под камерой несколько объектов. Оставьте один.</translation>
    </message>
    <message>
        <source>These experts have no valid qualification:</source>
        <translation>У этих экспертов нет действующей аттестации:</translation>
    </message>
    <message>
        <source>This comparison was made for the report, and is not stored in the project.</source>
        <translation>Это сравнение выполнено для отчёта и не сохранено в проекте.</translation>
    </message>
    <message>
        <source>This many more parts, all judged correctly, would bring the 95% bounds within the guide values.</source>
        <translation>Столько дополнительных объектов, оценённых верно, нужно, чтобы 95%-е границы уложились в нормативы.</translation>
    </message>
    <message>
        <source>This metric is undefined for every comparison.</source>
        <translation>Эта метрика не определена ни для одного сравнения.</translation>
    </message>
    <message>
        <source>This needs samples with measurements and grades.</source>
        <translation>Нужны образцы с измерениями и сортами.</translation>
    </message>
    <message>
        <source>This needs votes of two experts, or repeated votes, or votes and a reference.</source>
        <translation>Нужны голоса двух экспертов, повторные голоса либо голоса и эталон.</translation>
    </message>
    <message>
        <source>This round is complete.</source>
        <translation>Этот тур выполнен полностью.</translation>
    </message>
    <message>
        <source>This search found nothing clearly better than guessing: {right} right, against {guess} for always predicting the majority grade.</source>
        <translation>Поиск не нашёл ничего явно лучше угадывания: точность {right} против {guess} при постоянном прогнозе преобладающего сорта.</translation>
    </message>
    <message>
        <source>Ties come first, then the lowest confidence. Select several rows to regrade them.</source>
        <translation>Сначала ничьи, затем по возрастанию уверенности. Выберите несколько строк для переоценки.</translation>
    </message>
    <message>
        <source>To keep such a column as a feature, name it with {option}.</source>
        <translation>Чтобы оставить такой столбец признаком, укажите его в {option}.</translation>
    </message>
    <message>
        <source>To keep such values, name their column with {option}.</source>
        <translation>Чтобы сохранить такие значения, укажите их столбец в {option}.</translation>
    </message>
    <message>
        <source>Too few pieces: no limit is exceeded, but not all are proven.</source>
        <translation>Мало объектов: допуски не превышены, но не все подтверждены.</translation>
    </message>
    <message numerus="yes">
        <source>Took {n} cells as missing: in {columns}, {codes} is a missing-value code, far from all other values.</source>
        <translation>
            <numerusform>{n} ячейка принята за пропуск: в {columns} значение {codes} — код пропуска, далёкий от всех остальных значений.</numerusform>
            <numerusform>{n} ячейки приняты за пропуски: в {columns} значение {codes} — код пропуска, далёкий от всех остальных значений.</numerusform>
            <numerusform>{n} ячеек принято за пропуски: в {columns} значение {codes} — код пропуска, далёкий от всех остальных значений.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trained with size {size}</source>
        <translation>Обучено на наборе размера {size}</translation>
    </message>
    <message>
        <source>Training accuracy</source>
        <translation>Точность на обучении</translation>
    </message>
    <message>
        <source>Training accuracy (optimistic)</source>
        <translation>Точность на обучении (завышена)</translation>
    </message>
    <message>
        <source>Training accuracy (reliability) is measured on the classifier&apos;s own training samples, so it is optimistic. It is highest at size {size}.</source>
        <translation>Точность на обучении (надёжность) измерена на обучающей выборке классификатора, поэтому завышена. Она максимальна при размере {size}.</translation>
    </message>
    <message>
        <source>True negatives: the other side, predicted as such.</source>
        <translation>Истинно отрицательные: другой класс, предсказанный верно.</translation>
    </message>
    <message>
        <source>True positives: the first grade, predicted as such.</source>
        <translation>Истинно положительные: первый сорт, предсказанный верно.</translation>
    </message>
    <message>
        <source>True-positive rate, %</source>
        <translation>Доля истинно положительных, %</translation>
    </message>
    <message>
        <source>True: {grade}</source>
        <translation>Истинный сорт: {grade}</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>Подбор</translation>
    </message>
    <message>
        <source>Two stages of ε-voting</source>
        <translation>Два этапа ε-голосования</translation>
    </message>
    <message>
        <source>Type I error</source>
        <translation>Ошибка I рода</translation>
    </message>
    <message>
        <source>Type I error, or false-positive rate: FP / (FP + TN)</source>
        <translation>Ошибка I рода, или доля ложноположительных: FP / (FP + TN)</translation>
    </message>
    <message>
        <source>Type II error</source>
        <translation>Ошибка II рода</translation>
    </message>
    <message>
        <source>Type II error, or false-negative rate: FN / (TP + FN)</source>
        <translation>Ошибка II рода, или доля ложноотрицательных: FN / (TP + FN)</translation>
    </message>
    <message>
        <source>Type a column name before “{condition}”.</source>
        <translation>Введите название столбца перед «{condition}».</translation>
    </message>
    <message>
        <source>Type a number after “{condition}”.</source>
        <translation>Введите число после «{condition}».</translation>
    </message>
    <message>
        <source>Upper 95% limit</source>
        <translation>Верхняя 95%-я граница</translation>
    </message>
    <message>
        <source>Use the suggested ratings</source>
        <translation>Принять предлагаемые рейтинги</translation>
    </message>
    <message>
        <source>Use {option}.</source>
        <translation>Используйте {option}.</translation>
    </message>
    <message>
        <source>Variable importance in projection</source>
        <translation>Важность переменных в проекции (VIP)</translation>
    </message>
    <message>
        <source>Version {version} is invalid: a check piece failed on {date}. Nothing is captured or sorted until one passes.</source>
        <translation>Версия {version} недействительна: {date} контрольный объект не прошёл проверку. До успешной проверки замеры и сортировка невозможны.</translation>
    </message>
    <message>
        <source>Version {version} is superseded. The newest is version {newest}.</source>
        <translation>Версия {version} заменена. Последняя версия — {newest}.</translation>
    </message>
    <message>
        <source>Version {version} is valid until {date}.</source>
        <translation>Версия {version} действительна до {date}.</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Ось Y</translation>
    </message>
    <message>
        <source>Whether the run meets your limits, and at what yield.</source>
        <translation>Соблюдает ли прогон ваши допуски и при каком выходе.</translation>
    </message>
    <message>
        <source>Withdraw a vote</source>
        <translation>Отозвать голос</translation>
    </message>
    <message>
        <source>Withhold for manual grading</source>
        <translation>Отказ: на ручную оценку</translation>
    </message>
    <message>
        <source>Worst errors</source>
        <translation>Наибольшие ошибки</translation>
    </message>
    <message>
        <source>Your subset searches, with the accuracy of each size.</source>
        <translation>Ваши поиски наборов с точностью для каждого размера.</translation>
    </message>
    <message>
        <source>it holds the time of acquisition</source>
        <translation>он содержит время измерения</translation>
    </message>
    <message>
        <source>no calibration of the sorter&apos;s sensors</source>
        <translation>без калибровки датчиков сортировщика</translation>
    </message>
    <message>
        <source>{column} is a note, not a feature, as it leaks the grade: {how}.</source>
        <translation>{column} — заметка, а не признак, так как даёт утечку сорта: {how}.</translation>
    </message>
    <message>
        <source>{count} votes conflict with another by the same expert, who is asked again.</source>
        <translation>Голосов, противоречащих другому голосу того же эксперта: {count}. Эксперт оценит эти образцы снова.</translation>
    </message>
    <message>
        <source>{file} is blank: it has one colour and no object.</source>
        <translation>Изображение {file} пустое: один цвет и нет объекта.</translation>
    </message>
    <message>
        <source>{file} is too small: it needs {side} pixels on each side.</source>
        <translation>Изображение {file} слишком мало: нужно не менее {side} пикс. по каждой стороне.</translation>
    </message>
    <message>
        <source>{limit}: this classifier cannot meet that, and no number of further samples is likely to prove it. Loosen the limit, or try another classifier or better features.</source>
        <translation>{limit}: этот классификатор не обеспечивает допуск, и новые образцы вряд ли это изменят. Увеличьте допуск либо попробуйте другой классификатор или лучшие признаки.</translation>
    </message>
    <message>
        <source>{name} falls below the panel; the suggested rating is {rating}.</source>
        <translation>{name}: результат ниже уровня комиссии; предлагаемый рейтинг — {rating}.</translation>
    </message>
    <message>
        <source>{name} stands above the panel; the suggested rating is {rating}.</source>
        <translation>{name}: результат выше уровня комиссии; предлагаемый рейтинг — {rating}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} graded objects were still on the belt, and went to the safe gate.</source>
        <translation>
            <numerusform>{n} оценённый объект ещё был на ленте и ушёл в безопасный выход.</numerusform>
            <numerusform>{n} оценённых объекта ещё были на ленте и ушли в безопасный выход.</numerusform>
            <numerusform>{n} оценённых объектов ещё были на ленте и ушли в безопасный выход.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more are in the Inclusion view.</source>
        <translation>
            <numerusform>Ещё {n} — на вкладке «Вхождение».</numerusform>
            <numerusform>Ещё {n} — на вкладке «Вхождение».</numerusform>
            <numerusform>Ещё {n} — на вкладке «Вхождение».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more servings were assigned.</source>
        <translation>
            <numerusform>Назначена ещё {n} проба.</numerusform>
            <numerusform>Назначено ещё {n} пробы.</numerusform>
            <numerusform>Назначено ещё {n} проб.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples are below the target confidence.</source>
        <translation>
            <numerusform>У {n} образца уверенность ниже целевой.</numerusform>
            <numerusform>У {n} образцов уверенность ниже целевой.</numerusform>
            <numerusform>У {n} образцов уверенность ниже целевой.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples with a reference but no consensus were left out. To use them, learn the reference.</source>
        <translation>
            <numerusform>Пропущен {n} образец с эталоном, но без консенсуса. Чтобы использовать такие образцы, обучайте по эталону.</numerusform>
            <numerusform>Пропущено {n} образца с эталоном, но без консенсуса. Чтобы использовать их, обучайте по эталону.</numerusform>
            <numerusform>Пропущено {n} образцов с эталоном, но без консенсуса. Чтобы использовать их, обучайте по эталону.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} sections are selected.</source>
        <translation>
            <numerusform>Выбран {n} раздел.</numerusform>
            <numerusform>Выбрано {n} раздела.</numerusform>
            <numerusform>Выбрано {n} разделов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} servings remain, for: {names}</source>
        <translation>
            <numerusform>Осталась {n} проба у экспертов: {names}</numerusform>
            <numerusform>Осталось {n} пробы у экспертов: {names}</numerusform>
            <numerusform>Осталось {n} проб у экспертов: {names}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} servings remain.</source>
        <translation>
            <numerusform>Осталась {n} проба.</numerusform>
            <numerusform>Осталось {n} пробы.</numerusform>
            <numerusform>Осталось {n} проб.</numerusform>
        </translation>
    </message>
    <message>
        <source>{shown} of {total} features are shown: edited ones first, then by weight.</source>
        <translation>Показано признаков: {shown} из {total}; сначала изменённые, затем по весу.</translation>
    </message>
    <message>
        <source>{value}; 95% interval {interval}; effective n = {size}</source>
        <translation>{value}; 95% ДИ {interval}; эффективное n = {size}</translation>
    </message>
    <message>
        <source>ε / interquartile range</source>
        <translation>ε / межкварт. размах</translation>
    </message>
    <message>
        <source>ε by feature and grade, as you left it in Thresholds.</source>
        <translation>ε по признакам и сортам, как на вкладке «Пороги».</translation>
    </message>
    <message>
        <source>ε thresholds</source>
        <translation>ε-пороги</translation>
    </message>
    <message>
        <source>“Arm and sort” moves the gates; a dry run only grades. A test lot of known grades shows whether the bins meet your limits.</source>
        <translation>«Сортировать» приводит заслонки в движение; холостой ход только определяет сорт. Тестовая партия известных сортов покажет, соблюдаются ли допуски бункеров.</translation>
    </message>
    <message>
        <source>“{feature}” contributes most to “{grade}”.</source>
        <translation>Наибольший вклад в сорт «{grade}» вносит «{feature}».</translation>
    </message>
    <message>
        <source>“{grade}” is 100% pure (n = {size}).</source>
        <translation>Чистота сорта «{grade}» — 100% (n = {size}).</translation>
    </message>
    <message>
        <source>“{grade}” is {purity} pure (n = {size}); its errors come from several grades.</source>
        <translation>Чистота сорта «{grade}» — {purity} (n = {size}); среди ошибок — образцы нескольких сортов.</translation>
    </message>
    <message>
        <source>“{grade}” is {purity} pure (n = {size}); most errors come from “{source}”.</source>
        <translation>Чистота сорта «{grade}» — {purity} (n = {size}); большинство ошибок — образцы сорта «{source}».</translation>
    </message>
    <message>
        <source>“{model}” did not learn from a spectrum.</source>
        <translation>Модель «{model}» обучена не на спектрах.</translation>
    </message>
    <message>
        <source>“{model}” has a leave-one-out accuracy of {accuracy}, which is optimistic: ε was chosen on these samples.</source>
        <translation>Точность «{model}» на скользящем контроле — {accuracy}. Она завышена: ε выбраны на этих же образцах.</translation>
    </message>
    <message>
        <source>“{model}” has an accuracy of {accuracy} against the consensus.</source>
        <translation>Точность «{model}» относительно консенсуса — {accuracy}.</translation>
    </message>
    <message>
        <source>“{model}” has an accuracy of {accuracy} against the reference.</source>
        <translation>Точность «{model}» относительно эталона — {accuracy}.</translation>
    </message>
    <message>
        <source>“{model}” is better than always predicting the majority grade.</source>
        <translation>«{model}» превосходит постоянный прогноз преобладающего сорта.</translation>
    </message>
    <message>
        <source>“{model}” misclassifies {count} of {total} pictures.</source>
        <translation>«{model}» неверно классифицирует {count} из {total} фото.</translation>
    </message>
    <message>
        <source>“{true}” predicted as “{given}”</source>
        <translation>«{true}» предсказан как «{given}»</translation>
    </message>
</context>
</TS>
